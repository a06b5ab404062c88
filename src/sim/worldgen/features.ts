import type { Random } from '../../port/random.ts';
import { doNothing, type Task } from '../../port/task.ts';
import type { Feature, GenerationRegion } from '../../port/worldgen.ts';
import { type BlockPos, formatPos } from '../../voxel/pos.ts';
import { DECORATIONS, type DecorationName } from './decorations.ts';
import { FOREST, type Landscape } from './landscape.ts';

interface Scatter {
  readonly name: DecorationName;
  /** The mean number of tries in a chunk, and in a chunk of forest. */
  readonly tries: number;
  readonly forestTries?: number;
  readonly radius: readonly [min: number, max: number];
  /** A range of y, or an offset from the grass that it needs. */
  readonly y: readonly [min: number, max: number] | number;
}

const SCATTERS: readonly Scatter[] = [
  { name: 'lava lake', tries: 1 / 40, radius: [3, 6], y: [4, 12] },
  { name: 'pond', tries: 1 / 30, radius: [3, 5], y: 0 },
  { name: 'geode', tries: 1 / 24, radius: [4, 6], y: [-40, 20] },
  { name: 'camp', tries: 1 / 40, radius: [1, 3], y: 1 },
  { name: 'vein of ore', tries: 4, radius: [1, 2], y: [34, 60] },
  { name: 'tree', tries: 1 / 4, forestTries: 3, radius: [2, 3], y: 1 },
  { name: 'patch of grass', tries: 1, radius: [2, 4], y: 1 },
];

function between(random: Random, [min, max]: readonly [number, number]): number {
  return min + random.int(max - min + 1);
}

function* scatter(rule: Scatter, region: GenerationRegion, random: Random): Task {
  const { centre } = region;
  const inForest = rule.forestTries !== undefined && centre.biome(8, 8) === FOREST;
  const mean = inForest ? rule.forestTries : rule.tries;
  for (let left = Math.floor(mean + random.float()); left > 0; left--) {
    const [x, z] = [centre.x * 16 + random.int(16), centre.z * 16 + random.int(16)];
    const radius = between(random, rule.radius);
    const y = typeof rule.y === 'number' ? centre.height(x, z) + rule.y : between(random, rule.y);
    const grass = region.registry.state('grass_block');
    if (typeof rule.y === 'number' && centre.getBlock(x, y - rule.y, z) !== grass) continue;
    yield* DECORATIONS[rule.name].build(region, [x, y, z], radius);
  }
}

export function naturalFeatures({ isFlat }: Landscape): Feature[] {
  if (isFlat) return [];
  return SCATTERS.map((rule) => ({
    name: rule.name,
    step: DECORATIONS[rule.name].step,
    place: (region, random) => scatter(rule, region, random),
  }));
}

/** One decoration, built when the chunk that holds its position is decorated. */
export function featureAt(name: DecorationName, at: BlockPos, radius: number): Feature {
  return {
    name: `${name} at ${formatPos(at)}`,
    step: DECORATIONS[name].step,
    place: (region) =>
      region.centre.x === at[0] >> 4 && region.centre.z === at[2] >> 4
        ? DECORATIONS[name].build(region, at, radius)
        : doNothing(),
  };
}
