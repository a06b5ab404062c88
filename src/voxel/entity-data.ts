// An entity's NBT as the game saves it: what it is, where it is, and what it hangs on.

import { withNamespace } from './block-state.ts';
import { InputError } from './input-error.ts';
import { type BlockPos, type Vec3, WORLD_BORDER } from './pos.ts';
import { type Compound, getList, getTag } from './tag.ts';

const POS_MAX: Vec3 = [WORLD_BORDER + 512, 20_000_000, WORLD_BORDER + 512];

/** With its namespace. */
export function entityTypeOf(nbt: Compound): string {
  return withNamespace(getTag(nbt, 'id', 'string'));
}

/** As the game loads it: a position far outside the world is pulled in, not refused. */
export function entityPosOf(nbt: Compound): Vec3 {
  const pos = getList(nbt, 'Pos', 'double');
  if (pos.length !== 3 || pos.some(Number.isNaN))
    throw new InputError('"Pos" should be three numbers');
  const [x, y, z] = POS_MAX.map((max, axis) => Math.max(-max, Math.min(max, pos[axis])));
  return [x, y, z];
}

/** A tag of any numeric type, as the game reads it. */
export function numberIn(nbt: Compound | undefined, key: string): number | undefined {
  const value = nbt?.[key]?.value;
  return typeof value === 'number' ? value : undefined;
}

/** The cell that an item frame, a painting or a knot says it hangs in. */
export function hangingCellOf(nbt: Compound): BlockPos | undefined {
  const { block_pos: joined } = nbt;
  const [x, y, z] =
    joined?.type === 'intArray'
      ? joined.value
      : ['TileX', 'TileY', 'TileZ'].map((key) => numberIn(nbt, key));
  return x === undefined || y === undefined || z === undefined ? undefined : [x, y, z];
}
