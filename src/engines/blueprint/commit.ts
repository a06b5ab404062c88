import type { GenerationRegion } from '../../port/worldgen.ts';
import type { StateId } from '../../voxel/block-state.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import type { Registry } from '../../voxel/registry.ts';
import type { Compound } from '../../voxel/tag.ts';

export interface Write {
  readonly pos: BlockPos;
  readonly state: StateId;
  readonly nbt?: Compound;
}

/** Blocks that join up with their neighbours, or flow, once the chunk is live. */
const SETTLING = '#fences #walls *_pane iron_bars water lava';

function put(region: GenerationRegion, { pos, state, nbt }: Write): boolean {
  if (!region.setBlock(...pos, state)) return false;
  if (nbt) region.setBlockEntity(...pos, { ...region.getBlockEntity(...pos), ...nbt });
  return true;
}

/** Makes all the writes, or none if another mod refuses one, as a landmark's guard does. */
export function commit(
  region: GenerationRegion,
  writes: readonly Write[],
  registry: Registry,
): boolean {
  const replaced: Write[] = [];
  for (const write of writes) {
    const { pos } = write;
    const before = { pos, state: region.getBlock(...pos), nbt: region.getBlockEntity(...pos) };
    if (!put(region, write)) {
      for (const original of replaced) put(region, original);
      return false;
    }
    replaced.push(before);
  }
  const settles = registry.select(SETTLING);
  for (const { pos, state } of writes)
    if (settles[state]) region.centre.markForPostProcessing(...pos);
  return true;
}
