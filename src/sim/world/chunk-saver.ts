import type { Future, Task } from '../../port/task.ts';
import type { ChunkPos } from '../../voxel/pos.ts';
import type { Chunk } from './chunk.ts';
import type { ChunkStorage } from './chunk-storage.ts';
import { saveChunk } from './saved-chunk.ts';
import type { ServerLevel } from './server-level.ts';

/** Decides when a level's chunks are written: one at a time, whatever an engine is doing. */
export class ChunkSaver {
  readonly storage: ChunkStorage;
  private autosaving: Chunk[] = [];

  constructor(private readonly level: ServerLevel) {
    this.storage = level.server.simulation.storage(level.dimension);
  }

  /** False if the chunk could not be written, and so must stay loaded. */
  save(chunk: Chunk): boolean {
    if (chunk.dirty) this.storage.write(saveChunk(this.level, chunk));
    chunk.dirty = false;
    return true;
  }

  saveAll(): void {
    for (const chunk of this.level.chunks.loaded()) this.save(chunk);
    this.storage.sync();
  }

  saveDurably(positions: readonly ChunkPos[]): Future {
    for (const [x, z] of positions) {
      const chunk = this.level.chunks.ifLoaded(x, z);
      if (chunk) this.save(chunk);
    }
    return this.level.server.submitIo('flushing chunks', this.flush(positions));
  }

  startAutosave(): void {
    this.autosaving = [...this.level.chunks.loaded()].filter((chunk) => chunk.dirty);
  }

  tick(): void {
    const chunk = this.autosaving.pop();
    if (chunk) this.save(chunk);
  }

  private *flush(positions: readonly ChunkPos[]): Task {
    yield;
    this.storage.sync(positions);
  }
}
