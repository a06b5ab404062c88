import type { SavedEntity } from '../entities/entity.ts';
import type { ChunkCells } from '../world/chunk-cells.ts';
import type { SavedChunk } from '../world/saved-chunk.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { emptyCells } from './flat.ts';
import type { Start } from './ruins.ts';
import { CHUNK_STATUSES, EMPTY } from './status.ts';

export const NONE: readonly never[] = [];

/** A chunk as the pipeline knows it. Of a full one it keeps only the status and the starts. */
export class UnfinishedChunk {
  status = EMPTY;
  /** The highest status that was asked of it. */
  target = EMPTY;
  /** Its next status is queued or running. */
  busy = false;
  /** How many neighbours its next status waits for. */
  missing = 0;
  /** Every chunk in the start radius has been asked for its starts. */
  askedForStarts = false;
  waiters: { readonly chunk: UnfinishedChunk; readonly status: number }[] | undefined = undefined;
  dirty = false;
  starts: readonly Start[] = NONE;
  references: readonly Start[] = NONE;
  entities: readonly SavedEntity[] = NONE;
  /** The keys of the cells to post-process. */
  marks: number[] | undefined = undefined;
  /** Most chunks never get past their starts, and need no cells. */
  ownCells: ChunkCells | undefined = undefined;

  constructor(
    private readonly level: ServerLevel,
    readonly x: number,
    readonly z: number,
    saved?: SavedChunk,
  ) {
    if (!saved) return;
    this.status = CHUNK_STATUSES.indexOf(saved.status);
    this.starts = saved.starts;
    if (saved.status === 'full') return;
    this.references = saved.references;
    this.entities = saved.entities;
    this.marks = saved.marks?.slice();
    this.ownCells = saved.hasCells ? saved.cells : undefined;
  }

  get cells(): ChunkCells {
    this.ownCells ??= emptyCells(this.level, this.x, this.z);
    return this.ownCells;
  }
}
