import { InputError } from '../voxel/input-error.ts';

/** A seed is one word, so that it fits in a tag, a file name and a command. */
export function checkSeed(seed: string): string {
  if (/^[\w.-]{1,100}$/.test(seed)) return seed;
  throw new InputError(`a seed is up to 100 letters, digits, dots, - and _; "${seed}" is not`);
}

/** Numbers count up, and words get a suffix. */
export function nthSeed(first: string, index: number): string {
  if (index === 0) return first;
  return /^-?\d+$/.test(first) ? String(BigInt(first) + BigInt(index)) : `${first}.${index}`;
}

/** A number where that loses nothing. */
export function seedForJson(seed: string): string | number {
  return Number.isSafeInteger(Number(seed)) && String(Number(seed)) === seed ? Number(seed) : seed;
}
