// A mapblock is 16 nodes a side. A map chunk is 5 mapblocks a side, and chunk 0 is centred on them.

import { type Box, boxOfSize } from '../../voxel/box.ts';
import type { BlockPos } from '../../voxel/pos.ts';

export const MAPBLOCK_NODES = 4096;
export const CHUNK_MAPBLOCKS = 125;

/** The whole map chunks within Luanti's edge of the world. */
export const MAP_LIMITS: Box = { min: [-30_912, -30_912, -30_912], max: [30_927, 30_927, 30_927] };

export function mapAxes([x, y, z]: BlockPos, change: (value: number) => number): BlockPos {
  return [change(x), change(y), change(z)];
}

/** Takes world coordinates too. */
export function nodeIndex(x: number, y: number, z: number): number {
  return ((z & 15) << 8) | ((x & 15) << 4) | (y & 15);
}

export function nodePos(mapblock: BlockPos, index: number): BlockPos {
  const [x, y, z] = mapblock;
  return [x * 16 + ((index >> 4) & 15), y * 16 + (index & 15), z * 16 + (index >> 8)];
}

export function mapblockOf(node: BlockPos): BlockPos {
  return mapAxes(node, (value) => value >> 4);
}

export function chunkOfMapblock(mapblock: BlockPos): BlockPos {
  return mapAxes(mapblock, (value) => Math.floor((value + 2) / 5));
}

export function mapblockNodes(mapblock: BlockPos): Box {
  return boxOfSize(
    mapAxes(mapblock, (value) => value * 16),
    [16, 16, 16],
  );
}

export function chunkNodes(chunk: BlockPos): Box {
  return boxOfSize(
    mapAxes(chunk, (value) => value * 80 - 32),
    [80, 80, 80],
  );
}

/** The mapblocks that hold a node of the box, counted in mapblocks. */
export function mapblocksOf({ min, max }: Box): Box {
  return { min: mapblockOf(min), max: mapblockOf(max) };
}

/** The map chunks that hold a node of the box, counted in chunks. */
export function mapChunksOf(box: Box): Box {
  const { min, max } = mapblocksOf(box);
  return { min: chunkOfMapblock(min), max: chunkOfMapblock(max) };
}

export function positionsIn({ min, max }: Box): BlockPos[] {
  const positions: BlockPos[] = [];
  for (let z = min[2]; z <= max[2]; z++) {
    for (let x = min[0]; x <= max[0]; x++) {
      for (let y = min[1]; y <= max[1]; y++) positions.push([x, y, z]);
    }
  }
  return positions;
}

export function enclose(a: Box | undefined, b: Box): Box {
  const corner = (side: 'min' | 'max'): BlockPos => {
    const [p, q] = [(a ?? b)[side], b[side]];
    return [Math[side](p[0], q[0]), Math[side](p[1], q[1]), Math[side](p[2], q[2])];
  };
  return { min: corner('min'), max: corner('max') };
}
