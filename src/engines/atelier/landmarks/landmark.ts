import type { PieceEntry } from '../../../formats/bundle/manifest.ts';
import type { Host } from '../../../port/host.ts';
import { OVERWORLD } from '../../../port/level.ts';
import type { Task } from '../../../port/task.ts';
import type { ProtoChunk } from '../../../port/worldgen.ts';
import { type Columns, withinBorder } from '../../../voxel/box.ts';
import { type ChunkPos, chunkKey } from '../../../voxel/pos.ts';
import { checkHashes, loadPiece, type OpenBundle, openBundle } from '../bundles/loader.ts';
import { resolvePalette } from '../bundles/resolve.ts';
import { refusing } from '../guards.ts';
import { plainsOf, protectedColumns } from './footprint.ts';
import { indexPieces, type paintPiece } from './painting.ts';
import type { createPieceCache, DecodedPiece, PieceCache } from './piece-cache.ts';
import { GREAT_PLAINS } from './plains.ts';
import type { ChosenSite } from './record.ts';

export interface PaintingParts {
  readonly chunksUnderPiece: (columns: Columns) => ChunkPos[];
  readonly createPieceCache: typeof createPieceCache;
  readonly paintPiece: typeof paintPiece;
}

/** A bundle that is bound to its site. */
export interface Landmark {
  readonly columns: Columns;
  readonly city: string;
  isAuthored(dimension: string, chunkX: number, chunkZ: number): boolean;
  paint(chunk: ProtoChunk): Task;
  cachedCells(): number;
}

function* decode(
  { registry }: Host,
  subject: string,
  bundle: OpenBundle,
  entry: PieceEntry,
): Task<DecodedPiece> {
  const structure = refusing(subject, () => loadPiece(bundle, entry));
  yield;
  const states = refusing(subject, () => resolvePalette(registry, structure.palette));
  return { entry, structure, states };
}

function* paintAll(
  cache: PieceCache,
  entries: readonly PieceEntry[],
  paint: (piece: DecodedPiece) => Task,
): Task {
  const pieces: DecodedPiece[] = [];
  for (const entry of entries) pieces.push(yield* cache.get(entry));
  for (const piece of pieces) yield* paint(piece);
}

/** Refuses unless the bundle is still the one that the site was chosen for. */
export function bindLandmark(host: Host, site: ChosenSite, parts: PaintingParts): Landmark {
  const { id, revision, digest, origin } = site;
  const subject = `The landmark ${id} revision ${revision}`;
  const bundle = refusing(subject, () =>
    checkHashes(openBundle(host, { source: 'BUNDLED', id, revision }, digest)),
  );
  const { manifest } = bundle;
  const { x, z, radius } = plainsOf(manifest, origin);
  host.level(OVERWORLD).terrain.addClearing({ name: id, x, z, radius, biome: GREAT_PLAINS });

  const index = indexPieces(manifest.pieces, origin, parts.chunksUnderPiece);
  const piecesOf = (dimension: string, chunkX: number, chunkZ: number) =>
    (dimension === OVERWORLD && index.get(chunkKey(chunkX, chunkZ))) || [];
  const cache = parts.createPieceCache(host, (entry) => decode(host, subject, bundle, entry));
  return {
    columns: withinBorder(protectedColumns(manifest, origin)),
    city: `${id}_outpost`,
    isAuthored: (...chunk) => piecesOf(...chunk).length > 0,
    paint: (chunk) =>
      paintAll(cache, piecesOf(chunk.dimension, chunk.x, chunk.z), (piece) =>
        parts.paintPiece(host, chunk, piece, origin),
      ),
    cachedCells: cache.cells,
  };
}
