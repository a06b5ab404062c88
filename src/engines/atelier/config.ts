import * as z from 'zod';
import { isBundleId, isRevision } from '../../formats/bundle/manifest.ts';
import { checkShape } from '../../formats/json.ts';
import { whole } from '../../formats/schemas.ts';
import type { Host } from '../../port/host.ts';
import { refusing } from './guards.ts';

export interface Options {
  readonly blocksPerTick: number;
  readonly millisecondsPerTick: number;
  readonly generateLandmark: boolean;
  readonly landmark: string;
  readonly revision: string;
  readonly searchRings: number;
  readonly resetEditorRuntimeOnPlacement: boolean;
}

export const bundleId = z.string().refine(isBundleId, 'must be a lowercase namespace:path');
export const revision = z.string().refine(isRevision, 'must be 1 to 64 of a-z, 0-9, _ and -');

const flag = z.boolean({ error: 'must be true or false' });

const schema: z.ZodType<Options> = z.strictObject({
  blocksPerTick: whole(64, 32768).default(4096),
  millisecondsPerTick: whole(1, 15).default(6),
  generateLandmark: flag.default(true),
  landmark: bundleId.default('isekaiexpansion:lucentrystel'),
  revision: revision.default('exterior-v1'),
  searchRings: whole(1, 32).default(8),
  resetEditorRuntimeOnPlacement: flag.default(true),
});

const checked = new WeakMap<object, Options>();

/** The options as they are now. A bad one is a `Refusal`. */
export function readOptions(host: Host): Options {
  const section = host.config('atelier');
  if (!checked.has(section))
    checked.set(
      section,
      refusing('The atelier options', () => checkShape(section, schema)),
    );
  return checked.get(section) as Options;
}
