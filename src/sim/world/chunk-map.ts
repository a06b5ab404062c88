import { chunkKey } from '../../voxel/pos.ts';
import { flatCells } from '../worldgen/flat.ts';
import { Chunk } from './chunk.ts';
import { restoreChunk } from './saved-chunk.ts';
import type { ServerLevel } from './server-level.ts';

/** How far a ticket keeps chunks full. One ring in, blocks tick; two rings in, entities do. */
export const TICKET_FULL = 0;
export const TICKET_ENTITY_TICKING = 2;

const LOADS_PER_TICK = 8;

interface Holder {
  readonly x: number;
  readonly z: number;
  /** How many tickets want it full, block ticking and entity ticking. */
  readonly tickets: [number, number, number];
  chunk: Chunk | undefined;
}

/** Which chunks of a level are loaded, and why. */
export class ChunkMap {
  /** Goes up whenever a chunk loads, unloads, or starts or stops ticking. */
  version = 0;
  private readonly holders = new Map<number, Holder>();
  private readonly wanted = new Set<Holder>();
  private readonly unwanted = new Set<Holder>();
  private readonly recent: (Chunk | undefined)[] = new Array(256).fill(undefined);

  constructor(private readonly level: ServerLevel) {}

  /** Loads or generates the chunk on the spot if need be. */
  get(x: number, z: number): Chunk {
    const chunk = this.recent[((z & 15) << 4) | (x & 15)];
    if (chunk !== undefined && chunk.x === x && chunk.z === z) return chunk;
    return this.fetch(x, z);
  }

  ifLoaded(x: number, z: number): Chunk | undefined {
    const chunk = this.recent[((z & 15) << 4) | (x & 15)];
    if (chunk !== undefined && chunk.x === x && chunk.z === z) return chunk;
    return this.holders.get(chunkKey(x, z))?.chunk;
  }

  *loaded(): Generator<Chunk> {
    for (const { chunk } of this.holders.values()) if (chunk) yield chunk;
  }

  addTicket(x: number, z: number, radius: number): void {
    this.count(x, z, radius, 1);
  }

  removeTicket(x: number, z: number, radius: number): void {
    this.count(x, z, radius, -1);
  }

  /** Blocks until every chunk that a ticket wants is loaded. */
  loadWanted(): void {
    for (const holder of this.wanted) this.load(holder);
  }

  tick(): void {
    if (this.wanted.size > 0) {
      let loads = 0;
      for (const holder of this.wanted) {
        this.load(holder);
        if (++loads === LOADS_PER_TICK) break;
      }
    }
    if (this.unwanted.size > 0) for (const holder of this.unwanted) this.unload(holder);
  }

  private fetch(x: number, z: number): Chunk {
    this.level.server.assertServerThread('a chunk of the live world');
    const holder = this.holder(x, z);
    const chunk = holder.chunk ?? this.load(holder);
    this.recent[((z & 15) << 4) | (x & 15)] = chunk;
    return chunk;
  }

  private holder(x: number, z: number): Holder {
    let holder = this.holders.get(chunkKey(x, z));
    if (!holder) {
      holder = { x, z, tickets: [0, 0, 0], chunk: undefined };
      this.holders.set(chunkKey(x, z), holder);
    }
    return holder;
  }

  private count(centreX: number, centreZ: number, radius: number, change: 1 | -1): void {
    for (let dz = -radius; dz <= radius; dz++) {
      for (let dx = -radius; dx <= radius; dx++) {
        const holder = this.holder(centreX + dx, centreZ + dz);
        const depth = Math.min(2, radius - Math.max(Math.abs(dx), Math.abs(dz)));
        for (let kind = 0; kind <= depth; kind++) holder.tickets[kind] += change;
        this.refresh(holder);
      }
    }
  }

  private refresh(holder: Holder): void {
    const { chunk, tickets } = holder;
    if (tickets[0] > 0) this.unwanted.delete(holder);
    else this.unwanted.add(holder);
    if (tickets[0] > 0 && !chunk) this.wanted.add(holder);
    else this.wanted.delete(holder);
    if (!chunk) return;
    chunk.blockTicking = tickets[1] > 0;
    chunk.entityTicking = tickets[2] > 0;
    this.version++;
  }

  private load(holder: Holder): Chunk {
    const { level } = this;
    const saved = level.saver.storage.read(holder.x, holder.z);
    const chunk = saved ? restoreChunk(level, saved) : new Chunk(flatCells(level, holder));
    holder.chunk = chunk;
    this.refresh(holder);
    if (!saved) level.observers.onChunkGenerated?.(level, chunk);
    level.chunkLoaded(chunk);
    return chunk;
  }

  private unload(holder: Holder): void {
    const { chunk, x, z } = holder;
    if (chunk && !this.level.saver.save(chunk)) return;
    this.unwanted.delete(holder);
    this.holders.delete(chunkKey(x, z));
    if (!chunk) return;
    this.recent[((z & 15) << 4) | (x & 15)] = undefined;
    this.version++;
    this.level.chunkUnloaded(chunk);
  }
}
