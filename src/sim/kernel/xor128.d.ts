declare module 'seedrandom/lib/xor128.js' {
  function xor128(seed: string): () => number;
  export = xor128;
}
