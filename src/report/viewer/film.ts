// What the viewer's page is given. A frame is the end of a tick or of a step.

import type { Box, Columns } from '../../voxel/box.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import type { Figure, Look } from '../pictures/diorama.ts';

/** The look of a cell whose chunk one side does not have. */
export const UNSEEN = 0;

/** One side's cells over time: the server's, or a client's. */
export interface Track {
  readonly name: string;
  /** Four numbers each: frame, first cell, how many cells in a row, and their new look. */
  readonly runs: number[];
  /** A cell's block entity from that frame on, as SNBT, or empty. */
  readonly data: [frame: number, cell: number, snbt: string][];
}

/** A value that holds from its frame until the next entry. */
export type Timed<T> = [frame: number, value: T][];

/** Its frame, the indices in `words` of its kind, text and cause, and its cell or -1. */
export type FilmEvent = [frame: number, kind: number, text: number, cause: number, cell: number];

export interface Film {
  readonly dimension: string;
  readonly box: Box;
  /** The cell that the viewer opens on. */
  readonly focus: BlockPos;
  readonly failed: boolean;
  /** What the failure wanted in the cells that it names; a look, where that is one block. */
  readonly expected: { readonly cell: number; readonly text: string; readonly look?: number }[];
  readonly looks: Look[];
  /** By frame. */
  readonly ticks: number[];
  readonly steps: { readonly text: string; readonly first: number; readonly last: number }[];
  /** The server's is the first. */
  readonly tracks: Track[];
  readonly areas: Timed<Columns[]>;
  readonly figures: Timed<Figure[]>;
  /** The chunks of the status map. */
  readonly chunks: Columns;
  readonly statusNames: readonly string[];
  /** A letter for each chunk, row by row: `a` is the first status, and a capital a loaded chunk. */
  readonly statuses: Timed<string>;
  readonly words: string[];
  readonly events: FilmEvent[];
}
