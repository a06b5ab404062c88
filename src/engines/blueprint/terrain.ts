import { type Box, intersectBoxes } from '../../voxel/box.ts';
import { kindOf } from './block-keys.ts';
import { type ChunkView, inside } from './chunk.ts';

/** Soil, or rock other than crystal, that nobody has worked. */
function isNatural(block: string): boolean {
  return kindOf(block) === 'natural';
}

function isBuilt(block: string): boolean {
  return kindOf(block) === 'built';
}

function isSettlementBiome(biome: string): boolean {
  return /village|town|city|cities|camp|outpost/i.test(biome);
}

/** The height of a column's top natural block, looking down from `fromY`. */
function ground(chunk: ChunkView, x: number, z: number, fromY = chunk.maxY): number | undefined {
  for (let y = Math.min(fromY, chunk.top(x, z)); y >= chunk.minY; y--) {
    if (isNatural(chunk.getBlock(x, y, z))) return y;
  }
  return undefined;
}

/** The part of a box that lies in the chunk. */
export function clip(chunk: ChunkView, box: Box): Box | undefined {
  const last = chunk.width - 1;
  return intersectBoxes(box, { min: [0, chunk.minY, 0], max: [last, chunk.maxY, last] });
}

/** Whether the box holds a built block, or has a corner in a settlement biome. */
function nearBuilding(chunk: ChunkView, box: Box): boolean {
  const clipped = clip(chunk, box);
  if (!clipped) return false;
  const { min, max } = clipped;
  for (const x of [min[0], max[0]]) {
    for (const z of [min[2], max[2]]) if (isSettlementBiome(chunk.biome(x, z))) return true;
  }
  for (let z = min[2]; z <= max[2]; z++) {
    for (let x = min[0]; x <= max[0]; x++) {
      for (let y = Math.min(max[1], chunk.top(x, z)); y >= min[1]; y--) {
        if (isBuilt(chunk.getBlock(x, y, z))) return true;
      }
    }
  }
  return false;
}

/** Questions about a chunk's land. */
export const Terrain = { inside, isNatural, isBuilt, isSettlementBiome, ground, nearBuilding };
