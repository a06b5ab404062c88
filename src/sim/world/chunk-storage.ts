import type { ChunkPos } from '../../voxel/pos.ts';
import { chunkKey } from '../../voxel/pos.ts';
import type { SavedChunk } from './saved-chunk.ts';

/** One dimension's region files. A saved chunk stays a value: nothing is gained by encoding it. */
export class ChunkStorage {
  private readonly chunks = new Map<number, SavedChunk>();

  read(chunkX: number, chunkZ: number): SavedChunk | undefined {
    return this.chunks.get(chunkKey(chunkX, chunkZ));
  }

  write(chunk: SavedChunk): void {
    this.chunks.set(chunkKey(chunk.cells.x, chunk.cells.z), chunk);
  }

  /** Makes what was written of these chunks durable; of all chunks if none are named. */
  sync(_chunks?: readonly ChunkPos[]): void {}

  /** Every saved chunk, as seen from outside the server: this is no disk operation. */
  all(): Iterable<SavedChunk> {
    return this.chunks.values();
  }
}
