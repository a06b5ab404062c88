import type { Host } from '../../port/host.ts';
import { Refusal } from '../../port/refusal.ts';

export interface Options {
  readonly blocksPerTick: number;
  readonly millisecondsPerTick: number;
  readonly generateLandmark: boolean;
  readonly landmark: string;
  readonly revision: string;
  readonly searchRings: number;
  readonly resetEditorRuntimeOnPlacement: boolean;
}

const DEFAULTS: Options = {
  blocksPerTick: 4096,
  millisecondsPerTick: 6,
  generateLandmark: true,
  landmark: 'isekaiexpansion:lucentrystel',
  revision: 'exterior-v1',
  searchRings: 8,
  resetEditorRuntimeOnPlacement: true,
};

/** The options as they are now. */
export function readOptions(host: Host): Options {
  const section = host.config('atelier');
  const unknown = Object.keys(section).find((key) => !Object.hasOwn(DEFAULTS, key));
  if (unknown) throw new Refusal(`atelier.${unknown} is not an option`);
  return { ...DEFAULTS, ...section };
}
