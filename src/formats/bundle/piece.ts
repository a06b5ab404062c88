import { LRUCache } from 'lru-cache';
import { type Box, boxOfSize } from '../../voxel/box.ts';
import { DEFAULT_GAME } from '../../voxel/game-version.ts';
import { at, InputError } from '../../voxel/input-error.ts';
import { type BlockPos, formatPos, samePos } from '../../voxel/pos.ts';
import { cellPos, countCells, type Structure } from '../../voxel/structure.ts';
import { sha256 } from '../checksum.ts';
import { gunzip, gzip, MEBIBYTE } from '../compression.ts';
import { decodeTemplate, encodeTemplate, type Template } from '../template/template.ts';
import { PIECE_CELLS_MAX, PIECE_SIZE_MAX, type PieceEntry } from './manifest.ts';

const PIECE_BYTES_MAX = 64 * MEBIBYTE;
const BLOCK_ENTITY_BYTES = 2048;

/** Refuses what a template may hold but a piece may not. */
export function checkFitsBundle({ dataVersion, entities, extraPalettes }: Structure): void {
  if (dataVersion !== DEFAULT_GAME.dataVersion) {
    throw new InputError(
      `data version ${dataVersion}: a piece must have ${DEFAULT_GAME.dataVersion} (1.20.1)`,
    );
  }
  if (entities.length > 0) {
    throw new InputError(`a piece cannot hold entities, and there are ${entities.length}`);
  }
  if (extraPalettes) throw new InputError('a piece must have one "palette", not "palettes"');
}

/** By hash. Each point of a sweep starts a new world, which reads the same pieces as the last. */
export const decodedPieces = new LRUCache<string, Template, Uint8Array>({
  maxSize: 32 * MEBIBYTE,
  sizeCalculation: ({ structure: { cells, blockEntities } }) =>
    cells.byteLength + (1 + blockEntities.size) * BLOCK_ENTITY_BYTES,
  memoMethod: (_hash, _stale, { context }) => decodeTemplate(gunzip(context, PIECE_BYTES_MAX)),
});

/** Decodes a piece and holds it to its entry. Errors begin with the file's name. */
export function readPiece(entry: PieceEntry, bytes: Uint8Array | undefined): Structure {
  return at(entry.file, () => {
    if (!bytes) throw new InputError('the file is missing');
    if (sha256(bytes) !== entry.sha256) {
      throw new InputError('the file does not match its sha256 hash in the manifest');
    }
    const { structure, cellCount } = decodedPieces.memo(entry.sha256, { context: bytes });
    checkFitsBundle(structure);
    if (structure.repeated) {
      const pos = formatPos(cellPos(structure.size, structure.repeated[0]));
      throw new InputError(`a block at ${pos} repeats an earlier cell`);
    }
    if (!samePos(structure.size, entry.size)) {
      const [found, listed] = [structure.size.join(' x '), entry.size.join(' x ')];
      throw new InputError(`its size is ${found}, but the manifest says ${listed}`);
    }
    if (cellCount !== entry.blocks) {
      throw new InputError(`it holds ${cellCount} blocks, but the manifest says ${entry.blocks}`);
    }
    return structure;
  });
}

export interface WrittenPiece {
  readonly entry: PieceEntry;
  readonly bytes: Uint8Array;
}

/** `name` is the file's, without folder or extension. */
export function writePiece(structure: Structure, pos: BlockPos, name: string): WrittenPiece {
  checkFitsBundle(structure);
  const blocks = countCells(structure);
  const nbt = encodeTemplate(structure, blocks);
  const file = `pieces/${name}.nbt`;
  if (nbt.length > PIECE_BYTES_MAX) throw new InputError(`${file}: over the limit of 64 MiB`);
  const bytes = gzip(nbt, 2);
  return { entry: { file, pos, size: structure.size, sha256: sha256(bytes), blocks }, bytes };
}

/** Cuts a volume into boxes that are each small enough for a piece, by z, then x, then y. */
export function pieceBoxes(size: BlockPos): Box[] {
  const [widthMax, heightMax, depthMax] = PIECE_SIZE_MAX;
  const boxes: Box[] = [];
  for (let z = 0; z < size[2]; z += depthMax) {
    for (let x = 0; x < size[0]; x += widthMax) {
      const width = Math.min(widthMax, size[0] - x);
      const depth = Math.min(depthMax, size[2] - z);
      const step = Math.min(heightMax, Math.floor(PIECE_CELLS_MAX / (width * depth)));
      for (let y = 0; y < size[1]; y += step) {
        boxes.push(boxOfSize([x, y, z], [width, Math.min(step, size[1] - y), depth]));
      }
    }
  }
  return boxes;
}
