import { type PieceEntry, pieceBox } from '../../../formats/bundle/manifest.ts';
import type { StateId } from '../../../voxel/block-state.ts';
import type { Box } from '../../../voxel/box.ts';
import { HAS_BLOCK_ENTITY } from '../../../voxel/flags.ts';
import { at } from '../../../voxel/input-error.ts';
import { addPos, type BlockPos } from '../../../voxel/pos.ts';
import type { Registry } from '../../../voxel/registry.ts';
import { type Rotation, rotateBox } from '../../../voxel/rotation.ts';
import { NO_CELL, type Structure } from '../../../voxel/structure.ts';
import { rotateStructure } from '../../../voxel/structure-transform.ts';
import { tag } from '../../../voxel/tag.ts';
import { type BlockEntityAdapters, turnBlockEntity } from '../block-entities/adapters.ts';
import { resolvePalette } from '../bundles/resolve.ts';
import { indexOfOffset, listCells, type Patch } from './patch.ts';

export interface PrepareParts {
  readonly adapters: BlockEntityAdapters;
  readonly resolvePalette: typeof resolvePalette;
  turnState(registry: Registry, state: StateId, rotation: Rotation): StateId;
}

export const PREPARE_PARTS: Omit<PrepareParts, 'adapters'> = {
  resolvePalette,
  turnState: (registry, state, rotation) => registry.rotate(state, rotation),
};

export interface Placing {
  readonly origin: BlockPos;
  readonly rotation: Rotation;
  readonly resetsRuntime: boolean;
}

/** Where a box that is given from the bundle origin lies in the world. */
export function worldBox(local: Box, origin: BlockPos, rotation: Rotation): Box {
  const { min, max } = rotateBox(local, rotation);
  return { min: addPos(origin, min), max: addPos(origin, max) };
}

/** What a decoded piece puts into the world. Throws an `InputError` if it cannot be placed so. */
export function preparePiece(
  registry: Registry,
  parts: PrepareParts,
  { origin, rotation, resetsRuntime }: Placing,
  entry: PieceEntry,
  piece: Structure,
): Patch {
  return at(entry.file, () => {
    const palette = parts
      .resolvePalette(registry, piece.palette)
      .map((state) => (state === NO_CELL ? state : parts.turnState(registry, state, rotation)));
    // Only the grid is turned here, since the palette already is.
    const turned = rotateStructure({ ...piece, palette: [] }, rotation);
    const patch = listCells(worldBox(pieceBox(entry), origin, rotation), turned.cells, palette);
    const { states, offsets } = patch;
    for (let cell = 0; cell < states.length; cell++) {
      if (!(registry.flags[states[cell]] & HAS_BLOCK_ENTITY)) continue;
      const type = registry.blockOf(states[cell]).blockEntity as string;
      const stored = turned.blockEntities.get(indexOfOffset(turned.size, offsets[cell]));
      const authored = stored?.id ? stored : { id: tag('string', type), ...stored };
      const data = turnBlockEntity(type, authored, rotation, registry, parts.adapters);
      const reset = resetsRuntime ? parts.adapters[type]?.reset?.(data) : undefined;
      patch.blockEntities.set(cell, reset ?? data);
    }
    return patch;
  });
}
