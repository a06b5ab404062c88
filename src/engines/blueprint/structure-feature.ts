import picomatch from 'picomatch';
import * as z from 'zod';
import { checkShape } from '../../formats/json.ts';
import type { Random } from '../../port/random.ts';
import { withoutNamespace } from '../../voxel/block-state.ts';
import { at, InputError } from '../../voxel/input-error.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import type { Blueprint } from './blueprint.ts';
import type { ChunkFeature, FeatureChunk } from './chunk.ts';
import { type SiteRules, Structures } from './structures.ts';

export interface FeatureSettings extends SiteRules {
  /** Globs. One must match the biome at the middle of the chunk. */
  readonly inBiomes: readonly string[];
  /** The share of matching chunks that look for a site. */
  readonly chance: number;
  readonly order: number;
  /** How many layers lie in the ground. */
  readonly sink: number;
  readonly noRotation: boolean;
  readonly airOnly: boolean;
  /** The block to fill in with. Without one, each column's own ground. */
  readonly foundation?: string;
}

const settingsSchema = z.strictObject({
  inBiomes: z.array(z.string().min(1).max(200)).min(1).default(['*']),
  chance: z.number().min(0).max(1).default(0.05),
  order: z.number().default(10),
  maxSlope: z.int().min(0).default(2),
  margin: z.int().min(0).default(3),
  sink: z.int().min(0).default(0),
  noRotation: z.boolean().default(false),
  allowNearBuildings: z.boolean().default(false),
  airOnly: z.boolean().default(false),
  foundation: z.string().min(1).optional(),
});

/** Puts a blueprint on level ground in some chunks. */
export class StructureFeature implements ChunkFeature {
  readonly settings: FeatureSettings;
  readonly order: number;
  private readonly turns: readonly Blueprint[];
  private readonly isWanted: (biome: string) => boolean;

  constructor(
    readonly name: string,
    readonly blueprint: Blueprint,
    readonly chunkWidth: number,
    settings: Partial<FeatureSettings> = {},
  ) {
    this.settings = at(`feature "${name}"`, () => checkShape(settings, settingsSchema));
    const { order, margin, inBiomes } = this.settings;
    const { width, depth } = blueprint;
    if (Math.max(width, depth) + 2 * margin > chunkWidth) {
      const room = `a chunk ${chunkWidth} wide with a margin of ${margin}`;
      throw new InputError(`feature "${name}": ${width} x ${depth} can never fit in ${room}`);
    }
    this.order = order;
    this.turns = [0, 1, 2, 3].map((turn) => blueprint.rotated(turn));
    // As in bash, a star also matches the slash in a name such as `terralith:cave/fungal`.
    this.isWanted = picomatch(inBiomes.map(withoutNamespace), { nocase: true, bash: true });
  }

  generate(chunk: FeatureChunk, random: Random): void {
    const { chance, noRotation, sink, foundation, airOnly } = this.settings;
    if (!random.chance(chance)) return;
    const middle = chunk.width >> 1;
    if (!this.isWanted(withoutNamespace(chunk.biome(middle, middle)))) return;
    const blueprint = noRotation ? this.blueprint : random.pick(this.turns);
    const site = Structures.findFlatSite(chunk, blueprint, this.settings, random);
    if (!site) return;
    const corner: BlockPos = [site[0], site[1] + 1 - sink, site[2]];
    if (sink === 0 || foundation)
      Structures.foundation(chunk, blueprint, corner, foundation, airOnly);
    Structures.place(chunk, blueprint, corner, airOnly);
  }
}
