import { WORLD_FOLDER } from '../../port/disk.ts';
import { type ChunkPos, chunkKey } from '../../voxel/pos.ts';
import { failureBy, type SimulatedDisk } from '../kernel/disk.ts';
import type { PowerLoss } from '../kernel/power-loss.ts';
import type { SavedChunk } from './saved-chunk.ts';

const READ_ATTEMPTS_MAX = 3;
/** Of one chunk, that a power loss chooses from: the durable one and the newest others. */
const VERSIONS_MAX = 4;

export interface Setback {
  readonly newest: SavedChunk;
  readonly left: SavedChunk | undefined;
}

/**
 * One dimension's region files. A saved chunk stays a value, since nothing is gained by encoding it,
 * but each call is a disk operation. A write is atomic, and survives a power loss only once synced.
 */
export class ChunkStorage {
  private readonly chunks = new Map<number, SavedChunk>();
  /** For each unsynced chunk: what is durable of it, then what was written since. */
  private readonly unsynced = new Map<number, (SavedChunk | undefined)[]>();
  private readonly folder: string;

  constructor(
    private readonly disk: SimulatedDisk,
    dimension: string,
  ) {
    this.folder = `${WORLD_FOLDER}/region/${dimension.replace(/^minecraft:/, '')}`;
  }

  /**
   * Undefined only if the chunk was never saved, so nothing is generated over saved data. A read that
   * keeps failing kills the server, and its fault is mended so that the server can come back.
   */
  read(chunkX: number, chunkZ: number): SavedChunk | undefined {
    const chunk = this.chunks.get(chunkKey(chunkX, chunkZ));
    if (!chunk) return undefined;
    for (let attempts = 1; ; attempts++) {
      const fault = this.disk.attempt('read chunk', this.pathOf(chunk));
      if (fault?.effect !== 'error') return chunk;
      if (attempts < READ_ATTEMPTS_MAX) continue;
      this.disk.faults.disarm(fault);
      this.disk.die('kill');
    }
  }

  /** False if the disk failed, which leaves the earlier save as it was. */
  write(chunk: SavedChunk): boolean {
    // On a full disk, every chunk that waits to unload fails in every tick: too often to make an error.
    if (failureBy(this.disk.attempt('write chunk', this.pathOf(chunk)))) return false;
    const key = chunkKey(chunk.x, chunk.z);
    const versions = this.unsynced.get(key) ?? [this.chunks.get(key)];
    if (versions.push(chunk) > VERSIONS_MAX) versions.splice(1, 1);
    this.unsynced.set(key, versions);
    this.chunks.set(key, chunk);
    return true;
  }

  /** Makes what was written of these chunks durable, or of all. May throw a `DiskError`. */
  sync(chunks?: readonly ChunkPos[]): void {
    this.disk.perform('sync chunks', this.folder);
    if (chunks) for (const [x, z] of chunks) this.unsynced.delete(chunkKey(x, z));
    else this.settle();
  }

  /** The operating system writes out all that it holds. */
  settle(): void {
    this.unsynced.clear();
  }

  /** Returns the newest saves that did not last. */
  losePower(loss: PowerLoss): SavedChunk[] {
    const setbacks = this.setbacks(loss);
    for (const { newest, left } of setbacks) {
      const key = chunkKey(newest.x, newest.z);
      if (left) this.chunks.set(key, left);
      else this.chunks.delete(key);
    }
    this.unsynced.clear();
    return setbacks.map(({ newest }) => newest);
  }

  /** The chunks that a power loss would take back to an older save, or to none. */
  setbacks(loss: PowerLoss): Setback[] {
    return [...this.unsynced.values()].flatMap((versions) => {
      const newest = versions.at(-1) as SavedChunk;
      const left = versions[loss.chunkVersion(versions.length, () => this.pathOf(newest))];
      return left === newest ? [] : { newest, left };
    });
  }

  /** A saved chunk as seen from outside the server: this is no disk operation. */
  peek(chunkX: number, chunkZ: number): SavedChunk | undefined {
    return this.chunks.get(chunkKey(chunkX, chunkZ));
  }

  /** Every saved chunk, likewise. */
  all(): Iterable<SavedChunk> {
    return this.chunks.values();
  }

  private pathOf({ x, z }: SavedChunk): string {
    return `${this.folder}/${x}.${z}`;
  }
}
