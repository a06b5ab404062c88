declare module 'seedrandom/lib/xor128.js' {
  function xor128(seed: string): { int32: () => number };
  export = xor128;
}
