import type { FailureDetails, Spot, World } from '../../src/harness/index.ts';
import type { ChunkCells } from '../../src/sim/index.ts';
import { originOf } from '../../src/sim/index.ts';
import { type BlockPos, chunkKey, formatPos } from '../../src/voxel/pos.ts';
import { type Cell, cellIn, differingCells, formatCell } from './cells.ts';

/** Every full chunk at one moment, by dimension and `chunkKey`. */
export type Snapshot = Map<string, Map<number, ChunkCells>>;

export interface Difference extends Spot {
  readonly expected: Cell;
  readonly actual: Cell;
  /** The snapshot lacks its chunk, so `expected` is only what this world first saw there. */
  readonly isNewChunk: boolean;
}

function put(snapshot: Snapshot, dimension: string, cells: ChunkCells): void {
  const chunks = snapshot.get(dimension) ?? new Map<number, ChunkCells>();
  snapshot.set(dimension, chunks.set(chunkKey(cells.x, cells.z), cells));
}

/** Remembers the whole world, and tells how it differs later. */
export class Snapshots {
  readonly named = new Map<string, Snapshot>();
  private readonly ignored = new Set<string>();
  private readonly taken: Snapshot[] = [];
  /** Each chunk as it was first seen: what a snapshot that lacks it is taken to hold. */
  private readonly firstSeen: Snapshot = new Map();

  constructor(private readonly world: World) {}

  /** Leaves a cell out of comparisons, such as an editor block that a step put there. */
  ignore(dimension: string, pos: BlockPos): void {
    this.ignored.add(`${dimension} ${formatPos(pos)}`);
  }

  take(): Snapshot {
    if (this.taken.length === 0) this.follow();
    const snapshot: Snapshot = new Map();
    this.forEachChunk((dimension, cells) => put(snapshot, dimension, cells.snapshot()));
    this.taken.push(snapshot);
    return snapshot;
  }

  /** The snapshot may come from another run, if this world has taken one too. */
  *differences(snapshot: Snapshot): Generator<Difference> {
    const present: Snapshot = new Map();
    this.forEachChunk((dimension, cells) => put(present, dimension, cells));
    for (const [dimension, chunks] of snapshot) {
      for (const [key, { x, z }] of chunks) {
        if (present.get(dimension)?.has(key)) continue;
        put(present, dimension, this.world.server.level(dimension).chunks.get(x, z).cells);
      }
    }
    for (const [dimension, chunks] of present) {
      for (const [key, now] of chunks) {
        const kept = snapshot.get(dimension)?.get(key);
        const then = kept ?? this.firstSeen.get(dimension)?.get(key);
        if (!then) throw new Error(`Chunk ${now.x},${now.z} became full unobserved`);
        for (const cell of differingCells(then, now)) {
          const pos = now.cellPos(cell);
          if (this.ignored.has(`${dimension} ${formatPos(pos)}`)) continue;
          yield {
            dimension,
            pos,
            expected: cellIn(then, pos),
            actual: cellIn(now, pos),
            isNewChunk: !kept,
          };
        }
      }
    }
  }

  /** A difference in the form that failures take. */
  describe({ dimension, pos, expected, actual }: Difference): FailureDetails {
    const { registry } = this.world.simulation;
    const spot = { dimension, pos };
    return { spot, expected: formatCell(registry, expected), actual: formatCell(registry, actual) };
  }

  /** Saved chunks first, so that a loaded one replaces its save. */
  private forEachChunk(visit: (dimension: string, cells: ChunkCells) => void): void {
    const { simulation } = this.world;
    for (const dimension of Object.keys(simulation.options.dimensions)) {
      for (const saved of simulation.storage(dimension).all()) {
        if (saved.status === 'full') visit(dimension, saved.cells);
      }
    }
    for (const level of simulation.isUp ? simulation.server.levels : []) {
      for (const chunk of level.chunks.loaded()) visit(level.dimension, chunk.cells);
    }
  }

  private follow(): void {
    this.forEachChunk((dimension, cells) => put(this.firstSeen, dimension, cells.snapshot()));
    this.world.simulation.observe({
      onChunkGenerated: (level, chunk) =>
        put(this.firstSeen, level.dimension, chunk.cells.snapshot()),
      // Post-processing is still generation, though it comes after a chunk is full.
      onBlock: (level, x, y, z, _from, to) => {
        if (originOf(level.trace.cause).kind !== 'worldgen') return;
        const key = chunkKey(x >> 4, z >> 4);
        for (const snapshot of [this.firstSeen, ...this.taken]) {
          snapshot.get(level.dimension)?.get(key)?.putBlock(x, y, z, to);
        }
      },
    });
  }
}
