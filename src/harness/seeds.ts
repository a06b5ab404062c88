import { InputError } from '../voxel/input-error.ts';
import { VERSION } from './version.ts';

export const DEFAULT_SEED = '1';

/** A fuzzed seed with the one version on which it replays. */
export function seedToken(seed: string, version: string = VERSION): string {
  return `${seed}@${version}`;
}

/** A seed is one word, so that it fits in a tag, a file name and a command. */
export function checkSeed(token: string): string {
  const [, seed, version = VERSION] = /^(.*?)(?:@(\d[^@]*))?$/s.exec(token) as RegExpExecArray;
  if (version !== VERSION) {
    throw new InputError(
      `the seed ${token} is from version ${version}, and gives another history on ${VERSION}; ` +
        'run its feature file, or use that version',
    );
  }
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
