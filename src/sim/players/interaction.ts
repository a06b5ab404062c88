// What a right click does on the server.

import { UPDATE_ALL, UPDATE_CLIENTS } from '../../port/level.ts';
import type { StateId } from '../../voxel/block-state.ts';
import { REPLACEABLE } from '../../voxel/flags.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import { withoutKeys } from '../../voxel/tag.ts';
import { itemsIn } from '../world/containers.ts';
import type { ServerPlayer } from './server-player.ts';

const OPENED_BY_HAND = '#wooden_doors #trapdoors #fence_gates !iron_trapdoor';

/** The player never runs out of blocks. A door or a tall plant gets its upper half. */
export function placeBlock(player: ServerPlayer, pos: BlockPos, state: StateId): void {
  if (!player.mayBuild()) return;
  const { level } = player;
  const { registry } = level;
  const [x, y, z] = pos;
  const isTall = registry.get(state, 'half') === 'lower';
  const hasRoom =
    registry.flags[level.getBlock(x, y, z)] & REPLACEABLE &&
    (!isTall || (y < level.maxY && registry.flags[level.getBlock(x, y + 1, z)] & REPLACEABLE));
  if (!hasRoom || !level.shapes.survives(level, state, x, y, z)) {
    player.refusal = 'the block cannot stand there';
  } else {
    const shaped = isTall ? state : level.shapes.settle(level, state, x, y, z);
    player.act({ kind: 'place', pos }, () => {
      if (!level.setBlock(x, y, z, shaped, UPDATE_ALL)) player.refusal = 'nothing was placed';
      else if (isTall)
        level.setBlock(x, y + 1, z, registry.with(state, 'half', 'upper'), UPDATE_ALL);
    });
  }
}

/** Opens or shuts a door, or takes all that a container holds. */
export function useBlock(player: ServerPlayer, pos: BlockPos): void {
  if (player.gameMode === 'spectator') return;
  const { level } = player;
  const { registry } = level;
  const state = level.getBlock(...pos);
  const data = level.getBlockEntity(...pos);
  player.act({ kind: 'use', pos }, () => {
    if (registry.select(OPENED_BY_HAND)[state]) {
      const swung = registry.with(state, 'open', !registry.is(state, 'open'));
      level.setBlock(...pos, swung, UPDATE_CLIENTS);
    } else if (data?.Items) {
      for (const { item } of itemsIn(data)) player.give(item);
      level.setBlockEntity(...pos, withoutKeys(data, 'Items'));
    }
  });
}
