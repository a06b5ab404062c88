import type { SavedEntity } from '../entities/entities.ts';
import { Chunk } from './chunk.ts';
import type { ChunkCells } from './chunk-cells.ts';
import type { ScheduledTick } from './scheduled-ticks.ts';
import type { ServerLevel } from './server-level.ts';

export interface SavedChunk {
  readonly status: 'full';
  readonly cells: ChunkCells;
  readonly blockTicks: readonly ScheduledTick[];
  readonly fluidTicks: readonly ScheduledTick[];
  readonly entities: readonly SavedEntity[];
}

export function saveChunk(level: ServerLevel, chunk: Chunk): SavedChunk {
  const time = level.server.gameTime;
  return {
    status: 'full',
    cells: chunk.cells.snapshot(),
    blockTicks: level.blockTicks.save(chunk, time),
    fluidTicks: level.fluidTicks.save(chunk, time),
    entities: level.entities.save(chunk),
  };
}

export function restoreChunk(level: ServerLevel, saved: SavedChunk): Chunk {
  const time = level.server.gameTime;
  const chunk = new Chunk(saved.cells.snapshot());
  level.blockTicks.load(chunk, saved.blockTicks, time);
  level.fluidTicks.load(chunk, saved.fluidTicks, time);
  level.entities.load(chunk, saved.entities);
  chunk.dirty = false;
  return chunk;
}
