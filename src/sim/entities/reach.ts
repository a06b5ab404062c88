// Finding the cells and the players near an entity.

import type { StateId } from '../../voxel/block-state.ts';
import { forEachCell } from '../../voxel/box.ts';
import { type BlockPos, sectionIndex } from '../../voxel/pos.ts';
import type { ChunkCells } from '../world/chunk-cells.ts';
import type { ServerLevel } from '../world/server-level.ts';
import type { ServerEntity } from './entity.ts';

/** Breaks, with their drops, the blocks of a pattern that the hitbox touches, grown by a margin. */
export function breakBlocksAround(entity: ServerEntity, margin: number, pattern: string): void {
  const { level, x, y, z } = entity;
  const { floor } = Math;
  const half = entity.width / 2 + margin;
  const breakable = level.registry.select(pattern);
  const min: BlockPos = [floor(x - half), floor(y - margin), floor(z - half)];
  const max: BlockPos = [floor(x + half), floor(y + entity.height + margin), floor(z + half)];
  forEachCell({ min, max }, (cellX, cellY, cellZ) => {
    if (breakable[level.getBlock(cellX, cellY, cellZ)]) {
      level.destroyBlock(cellX, cellY, cellZ, true);
    }
  });
}

/** Whether a layer of a chunk, in the rows that reach from `minZ` to `maxZ`, has a marked state. */
function layerHolds(
  cells: ChunkCells,
  y: number,
  minZ: number,
  maxZ: number,
  wanted: Uint8Array,
): boolean {
  const index = (y - cells.minY) >> 4;
  if (index < 0 || index >= cells.sections.length) return false;
  const section = cells.sections[index];
  if (section.isConstant) return wanted[section.cells[0]] !== 0;
  const states = section.cells;
  const end = sectionIndex(15, y, maxZ);
  let found = 0;
  for (let cell = sectionIndex(0, y, minZ); cell <= end; cell++) found |= wanted[states[cell]];
  return found !== 0;
}

/** A quick look, over more cells than are in range: nearly every search finds nothing. */
function mayFind(entity: ServerEntity, range: number, wanted: Uint8Array): boolean {
  const { cellX, feetY, cellZ, level } = entity;
  for (let z = cellZ - range; z <= cellZ + range; z = (z | 15) + 1) {
    const maxZ = Math.min(z | 15, cellZ + range);
    for (let x = cellX - range; x <= cellX + range; x = (x | 15) + 1) {
      const cells = level.chunks.ifLoaded(x >> 4, z >> 4)?.cells;
      for (let y = feetY - 1; cells !== undefined && y <= feetY + 1; y++) {
        if (layerHolds(cells, y, z, maxZ, wanted)) return true;
      }
    }
  }
  return false;
}

/** The nearest loaded cell within `range` sideways and one up or down whose state is marked. */
export function findBlock(
  entity: ServerEntity,
  range: number,
  wanted: Uint8Array,
): BlockPos | undefined {
  if (!mayFind(entity, range, wanted)) return undefined;
  const { cellX, feetY, cellZ } = entity;
  let nearest: BlockPos | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (let z = cellZ - range; z <= cellZ + range; z++) {
    for (let x = cellX - range; x <= cellX + range; x++) {
      const cells = entity.level.chunks.ifLoaded(x >> 4, z >> 4)?.cells;
      for (let y = feetY - 1; cells !== undefined && y <= feetY + 1; y++) {
        if (wanted[cells.getBlock(x, y, z)] === 0) continue;
        const distance = (x - cellX) ** 2 + (y - feetY) ** 2 + (z - cellZ) ** 2;
        if (distance >= least) continue;
        least = distance;
        nearest = [x, y, z];
      }
    }
  }
  return nearest;
}

/** 1 for each state of a pattern's blocks that passes a test. */
export function markStates(
  registry: ServerLevel['registry'],
  pattern: string,
  test: (state: StateId) => boolean,
): Uint8Array {
  const marks = new Uint8Array(registry.stateCount);
  for (const { firstState, stateCount } of registry.blocksIn(pattern)) {
    for (let state = firstState; state < firstState + stateCount; state++) {
      marks[state] = Number(test(state));
    }
  }
  return marks;
}

/** To the nearest player who is no spectator; with `preyOnly`, who is not in creative either. */
export function distanceToPlayer(
  level: ServerLevel,
  { x, y, z }: { x: number; y: number; z: number },
  preyOnly = false,
): number {
  let least = Number.POSITIVE_INFINITY;
  for (const player of level.server.players.all) {
    const { gameMode, position } = player;
    if (player.level !== level || gameMode === 'spectator') continue;
    if (preyOnly && gameMode === 'creative') continue;
    const dx = position[0] - x;
    const dy = position[1] - y;
    const dz = position[2] - z;
    least = Math.min(least, dx * dx + dy * dy + dz * dz);
  }
  return Math.sqrt(least);
}
