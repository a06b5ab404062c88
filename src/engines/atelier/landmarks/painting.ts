import { type PieceEntry, pieceBox } from '../../../formats/bundle/manifest.ts';
import type { Host } from '../../../port/host.ts';
import { OVERWORLD } from '../../../port/level.ts';
import { Refusal } from '../../../port/refusal.ts';
import type { Task } from '../../../port/task.ts';
import type { ProtoChunk } from '../../../port/worldgen.ts';
import { type Columns, columnsOf } from '../../../voxel/box.ts';
import { HAS_BLOCK_ENTITY, HOLDS_LAVA, HOLDS_WATER } from '../../../voxel/flags.ts';
import { addPos, type BlockPos, type ChunkPos, chunkKey } from '../../../voxel/pos.ts';
import { cellIndex, NO_CELL } from '../../../voxel/structure.ts';
import type { DecodedPiece } from './piece-cache.ts';

/** The pieces that touch each chunk, by `chunkKey`. */
export function indexPieces(
  pieces: readonly PieceEntry[],
  origin: BlockPos,
  chunksUnder: (columns: Columns) => ChunkPos[],
): Map<number, PieceEntry[]> {
  const index = new Map<number, PieceEntry[]>();
  for (const piece of pieces) {
    const { min, max } = pieceBox(piece);
    const columns = columnsOf({ min: addPos(origin, min), max: addPos(origin, max) });
    for (const [x, z] of chunksUnder(columns)) {
      index.set(chunkKey(x, z), [...(index.get(chunkKey(x, z)) ?? []), piece]);
    }
  }
  return index;
}

/** Writes the cells of a piece that lie in the chunk, and gives way after each layer that has any. */
export function* paintPiece(
  host: Host,
  chunk: ProtoChunk,
  { entry, structure, states }: DecodedPiece,
  origin: BlockPos,
): Task {
  const { flags } = host.registry;
  const level = host.level(OVERWORLD);
  const { size, cells, blockEntities } = structure;
  const [west, bottom, north] = addPos(origin, entry.pos);
  const [minX, minZ] = [Math.max(west, chunk.x * 16), Math.max(north, chunk.z * 16)];
  const endX = Math.min(west + size[0], chunk.x * 16 + 16);
  const endZ = Math.min(north + size[2], chunk.z * 16 + 16);
  for (let y = bottom; y < bottom + size[1]; y++) {
    let painted = false;
    for (let z = minZ; z < endZ; z++) {
      for (let x = minX; x < endX; x++) {
        const index = cellIndex(size, x - west, y - bottom, z - north);
        const state = cells[index] === NO_CELL ? NO_CELL : states[cells[index]];
        if (state === NO_CELL) continue;
        const holdsData = (flags[chunk.getBlock(x, y, z)] | flags[state]) & HAS_BLOCK_ENTITY;
        if (holdsData) chunk.setBlockEntity(x, y, z, undefined);
        if (!chunk.setBlock(x, y, z, state)) {
          throw new Refusal(`the landmark's cell at ${x},${y},${z} could not be written`);
        }
        const data = holdsData && blockEntities.get(index);
        if (data) chunk.setBlockEntity(x, y, z, data);
        if (flags[state] & (HOLDS_WATER | HOLDS_LAVA) || level.dependsOnNeighbours(state)) {
          chunk.markForPostProcessing(x, y, z);
        }
        painted = true;
      }
    }
    if (painted) yield;
  }
}
