export interface WorldgenOptions {
  terrain: 'flat';
}

export function defaultWorldgenOptions(): WorldgenOptions {
  return { terrain: 'flat' };
}
