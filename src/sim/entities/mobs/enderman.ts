// As in the game, an Enderman never learns whether its write went through: a refused one leaves it
// with a copy of the block, or costs it the one that it carried.

import { UPDATE_ALL } from '../../../port/level.ts';
import { AIR } from '../../../voxel/block-state.ts';
import { FULL_CUBE, IS_AIR, IS_LIQUID } from '../../../voxel/flags.ts';
import { type Brain, defineBrain } from '../brain.ts';
import type { ServerEntity } from '../entity.ts';
import { mayGrief } from '../griefing.ts';
import { walkLine } from '../sight.ts';
import { roam } from './roaming.ts';

function sees({ level, cellX, cellZ }: ServerEntity, x: number, y: number, z: number): boolean {
  const stop = walkLine(
    [cellX + 0.5, y + 0.5, cellZ + 0.5],
    [x + 0.5, y + 0.5, z + 0.5],
    (atX, atY, atZ) =>
      (atX !== x || atZ !== z) &&
      !(level.registry.flags[level.getBlock(atX, atY, atZ)] & (IS_AIR | IS_LIQUID)),
  );
  return stop < 0;
}

export function takeBlock(enderman: ServerEntity, x: number, y: number, z: number): void {
  const { level } = enderman;
  const state = level.getBlock(x, y, z);
  if (state === AIR || enderman.block !== AIR) return;
  if (!level.registry.select('#enderman_holdable')[state] || !sees(enderman, x, y, z)) return;
  if (!mayGrief(enderman)) return;
  level.setBlock(x, y, z, level.remainsOf(state), UPDATE_ALL);
  enderman.block = level.registry.blockOf(state).defaultState;
  enderman.chunk.dirty = true;
}

export function leaveBlock(enderman: ServerEntity, x: number, y: number, z: number): void {
  const { level, block } = enderman;
  const { flags } = level.registry;
  const below = level.getBlock(x, y - 1, z);
  if (block === AIR || !(flags[level.getBlock(x, y, z)] & IS_AIR)) return;
  if (!(flags[below] & FULL_CUBE) || below === level.registry.state('bedrock')) return;
  if (!level.shapes.survives(level, block, x, y, z)) return;
  if (level.entities.inCell(x, y, z).some((other) => other !== enderman)) return;
  if (!mayGrief(enderman)) return;
  level.setBlock(x, y, z, block, UPDATE_ALL);
  enderman.block = AIR;
  enderman.chunk.dirty = true;
}

export const ENDERMAN: Brain = defineBrain({
  think(enderman) {
    const { random } = enderman.level.entities;
    const isCarrying = enderman.block !== AIR;
    if (random.chance(isCarrying ? 1 / 1000 : 1 / 10)) {
      const reach = isCarrying ? 1 : 2;
      const x = Math.floor(enderman.x - reach + 2 * reach * random.float()) | 0;
      const y = Math.floor(enderman.y + (reach + 1) * random.float()) | 0;
      const z = Math.floor(enderman.z - reach + 2 * reach * random.float()) | 0;
      (isCarrying ? leaveBlock : takeBlock)(enderman, x, y, z);
    }
    roam(enderman);
  },
});
