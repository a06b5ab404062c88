import { type Level, UPDATE_QUIETLY } from '../../../port/level.ts';
import type { StateId } from '../../../voxel/block-state.ts';
import { HAS_BLOCK_ENTITY } from '../../../voxel/flags.ts';
import type { Registry } from '../../../voxel/registry.ts';
import type { Compound } from '../../../voxel/tag.ts';

export type WriteCell = (
  level: Level,
  registry: Registry,
  x: number,
  y: number,
  z: number,
  state: StateId,
  data: Compound | undefined,
) => void;

/** Sets one cell with no update and no drop. If it throws, the cell is as it was. */
export const writeCell: WriteCell = (level, { flags }, x, y, z, state, data) => {
  const before = level.getBlock(x, y, z);
  if (before !== state) {
    const held = flags[before] & HAS_BLOCK_ENTITY ? level.getBlockEntity(x, y, z) : undefined;
    try {
      // A container that is replaced would spill.
      if (held) level.setBlockEntity(x, y, z, undefined);
      if (!level.setBlock(x, y, z, state, UPDATE_QUIETLY)) {
        throw new Error(`another mod refused the write at ${x},${y},${z}`);
      }
    } catch (error) {
      if (level.getBlock(x, y, z) !== before) level.setBlock(x, y, z, before, UPDATE_QUIETLY);
      level.setBlockEntity(x, y, z, held);
      throw error;
    }
  }
  if (flags[state] & HAS_BLOCK_ENTITY) level.setBlockEntity(x, y, z, data);
};
