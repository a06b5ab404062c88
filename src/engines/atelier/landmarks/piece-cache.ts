import type { PieceEntry } from '../../../formats/bundle/manifest.ts';
import type { Host } from '../../../port/host.ts';
import type { Task } from '../../../port/task.ts';
import type { Structure } from '../../../voxel/structure.ts';

const CACHED_CELLS_MAX = 262_144;

export interface DecodedPiece {
  readonly entry: PieceEntry;
  readonly structure: Structure;
  /** By palette index. `NO_CELL` keeps what is there. */
  readonly states: Uint16Array;
}

export type Decode = (entry: PieceEntry) => Task<DecodedPiece>;

/** Shared by all chunk workers. */
export interface PieceCache {
  readonly cells: () => number;
  readonly get: Decode;
}

type Pieces = Map<PieceEntry, DecodedPiece>;

function cellsOf(pieces: Pieces): number {
  return [...pieces.values()].reduce((sum, { structure }) => sum + structure.cells.length, 0);
}

function* getPiece(
  host: Host,
  pieces: Pieces,
  decode: Decode,
  entry: PieceEntry,
): Task<DecodedPiece> {
  const piece = pieces.get(entry) ?? (yield* decode(entry));
  pieces.delete(entry);
  pieces.set(entry, piece);
  for (const oldest of pieces.keys()) {
    if (cellsOf(pieces) <= CACHED_CELLS_MAX) break;
    host.reach('an eviction mid-paint');
    pieces.delete(oldest);
  }
  return piece;
}

/** Keeps the pieces used last. It holds only whole ones, so two workers may decode the same. */
export function createPieceCache(host: Host, decode: Decode): PieceCache {
  const pieces: Pieces = new Map();
  return { cells: () => cellsOf(pieces), get: (entry) => getPiece(host, pieces, decode, entry) };
}
