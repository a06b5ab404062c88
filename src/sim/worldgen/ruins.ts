// The one kind of structure: a walled ruin with a villager, which levels the ground around it.

import type { Task } from '../../port/task.ts';
import { type Columns, widenColumns } from '../../voxel/box.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import { type Landscape, SEA_LEVEL } from './landscape.ts';
import type { Region } from './region.ts';

/** The north-west corner of a ruin's floor. */
export type Start = BlockPos;

/** The decoration step of surface structures. */
export const RUIN_STEP = 4;

const SIZE = 20;
const WALL_HEIGHT = 3;
/** The width of the slope that joins the floor to the ground. */
const SKIRT = 4;
const CHUNKS_PER_RUIN = 150;

function floorOf([x, , z]: Start): Columns {
  return { minX: x, minZ: z, maxX: x + SIZE - 1, maxZ: z + SIZE - 1 };
}

/** All the columns that it changes. */
export function reachOf(start: Start): Columns {
  return widenColumns(floorOf(start), SKIRT);
}

export function naturalStart(land: Landscape, chunkX: number, chunkZ: number): Start | undefined {
  const bits = land.hash(chunkX, chunkZ, 8);
  if (land.isFlat || (bits >> 8) % CHUNKS_PER_RUIN !== 0) return undefined;
  const [x, z] = [chunkX * 16 + (bits & 15), chunkZ * 16 + ((bits >> 4) & 15)];
  const y = land.height(x + SIZE / 2, z + SIZE / 2);
  return y > SEA_LEVEL ? [x, y, z] : undefined;
}

/** Draws a chunk's heights toward the ruin's floor. */
export function adaptHeights(heights: number[], chunkX: number, chunkZ: number, to: Start): void {
  const { minX, minZ, maxX, maxZ } = floorOf(to);
  for (let i = 0; i < 256; i++) {
    const [x, z] = [chunkX * 16 + (i & 15), chunkZ * 16 + (i >> 4)];
    const away = Math.max(0, minX - x, x - maxX, minZ - z, z - maxZ);
    if (away <= SKIRT) heights[i] += Math.round((to[1] - heights[i]) * (1 - away / (SKIRT + 1)));
  }
}

/** Builds the share of the ruin that lies in the region's centre. */
export function* placeRuin(region: Region, start: Start): Task {
  const { minX, minZ, maxX, maxZ } = floorOf(start);
  const [west, north] = [region.centre.x * 16, region.centre.z * 16];
  const floor = region.registry.state('cobblestone');
  const wall = region.registry.state('mossy_cobblestone');
  const y = start[1];
  for (let z = Math.max(minZ, north); z <= Math.min(maxZ, north + 15); z++) {
    for (let x = Math.max(minX, west); x <= Math.min(maxX, west + 15); x++) {
      region.setBlock(x, y, z, floor);
      const isEdge = x === minX || x === maxX || z === minZ || z === maxZ;
      for (let up = 1; isEdge && up <= WALL_HEIGHT; up++) region.setBlock(x, y + up, z, wall);
      if (x !== minX + SIZE / 2 || z !== minZ + SIZE / 2) continue;
      region.spawn({ type: 'minecraft:villager', x: x + 0.5, y: y + 1, z: z + 0.5 }, 'structure');
    }
    if (z % 4 === 0) yield;
  }
}
