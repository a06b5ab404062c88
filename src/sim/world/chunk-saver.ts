import { DiskError } from '../../port/disk.ts';
import type { Future, Task } from '../../port/task.ts';
import { type ChunkPos, formatPos } from '../../voxel/pos.ts';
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

  /** False if the chunk could not be written. It is then still dirty, and must stay loaded. */
  save(chunk: Chunk): boolean {
    if (chunk.dirty && !this.storage.write(saveChunk(this.level, chunk))) {
      this.level.trace.reach('a chunk that cannot be saved');
      return false;
    }
    chunk.dirty = false;
    return true;
  }

  /** As in the game, what cannot be saved is only logged. */
  saveAll(): void {
    const { simulation } = this.level.server;
    for (const chunk of this.level.chunks.loaded()) {
      if (!this.save(chunk)) simulation.log(`Failed to save chunk ${chunk.x},${chunk.z}`);
    }
    this.level.chunks.saveUnfinished();
    try {
      this.storage.sync();
    } catch (error) {
      if (!(error instanceof DiskError)) throw error;
      simulation.log(`Failed to flush chunks: ${error.message}`);
    }
  }

  saveDurably(positions: readonly ChunkPos[]): Future {
    const unsaved = positions.find(([x, z]) => {
      const chunk = this.level.chunks.ifLoaded(x, z);
      return chunk && !this.save(chunk);
    });
    return this.level.server.submitIo('flushing chunks', this.flush(positions, unsaved));
  }

  /** An autosave writes one chunk a tick, in an order that the seed decides, and syncs none. */
  startAutosave(): void {
    if (this.autosaving.length > 0) return;
    this.level.chunks.saveUnfinished();
    const dirty = [...this.level.chunks.loaded()].filter((chunk) => chunk.dirty);
    this.autosaving = this.level.server.simulation.streams.get('autosave').shuffle(dirty);
  }

  tick(): void {
    const chunk = this.autosaving.pop();
    if (chunk && this.level.chunks.ifLoaded(chunk.x, chunk.z) === chunk) this.save(chunk);
  }

  private *flush(positions: readonly ChunkPos[], unsaved: ChunkPos | undefined): Task {
    yield;
    if (unsaved) throw new DiskError(`chunk ${formatPos(unsaved)} could not be saved`);
    this.storage.sync(positions);
  }
}
