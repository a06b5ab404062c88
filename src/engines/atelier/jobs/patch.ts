import type { Level } from '../../../port/level.ts';
import { type BlockState, DATA_VERSION } from '../../../voxel/block-state.ts';
import { type Box, boxSize, chunksOf, columnsOf, volume } from '../../../voxel/box.ts';
import { HAS_BLOCK_ENTITY } from '../../../voxel/flags.ts';
import type { BlockPos } from '../../../voxel/pos.ts';
import type { Registry } from '../../../voxel/registry.ts';
import { cellIndex, emptyCells, NO_CELL, type Structure } from '../../../voxel/structure.ts';
import { type Compound, sameCompound } from '../../../voxel/tag.ts';

/** The part of a patch that lies in one chunk: its cells from `start` up to `end`. */
export interface Share {
  readonly chunkX: number;
  readonly chunkZ: number;
  readonly start: number;
  readonly end: number;
}

/** One piece's cells at their place in the world, listed chunk by chunk and from the bottom up. */
export interface Patch {
  readonly box: Box;
  readonly shares: readonly Share[];
  /** From the box's corner, packed: y << 10 | z << 5 | x. */
  readonly offsets: Int32Array;
  readonly states: Uint16Array;
  /** By place in the list. */
  readonly blockEntities: Map<number, Compound>;
}

export function offsetX(offset: number): number {
  return offset & 31;
}

export function offsetY(offset: number): number {
  return offset >> 10;
}

export function offsetZ(offset: number): number {
  return (offset >> 5) & 31;
}

/** Where a listed cell lies among the cells of a structure. */
export function indexOfOffset(size: BlockPos, offset: number): number {
  return cellIndex(size, offsetX(offset), offsetY(offset), offsetZ(offset));
}

/** Lists the cells that fill `box`. `palette` gives each entry's state, or `NO_CELL` to skip it. */
export function listCells(box: Box, cells: Uint16Array, palette: Uint16Array): Patch {
  const [width, height, depth] = boxSize(box);
  const offsets = new Int32Array(cells.length);
  const states = new Uint16Array(cells.length);
  const shares: Share[] = [];
  let end = 0;
  for (const [chunkX, chunkZ] of chunksOf(columnsOf(box))) {
    const start = end;
    const [west, north] = [chunkX * 16 - box.min[0], chunkZ * 16 - box.min[2]];
    const [endX, endZ] = [Math.min(width, west + 16), Math.min(depth, north + 16)];
    for (let y = 0; y < height; y++) {
      for (let z = Math.max(0, north); z < endZ; z++) {
        for (let x = Math.max(0, west); x < endX; x++) {
          const entry = cells[(y * depth + z) * width + x];
          if (entry === NO_CELL || palette[entry] === NO_CELL) continue;
          offsets[end] = (y << 10) | (z << 5) | x;
          states[end++] = palette[entry];
        }
      }
    }
    shares.push({ chunkX, chunkZ, start, end });
  }
  return {
    box,
    shares,
    offsets: offsets.subarray(0, end),
    states: states.subarray(0, end),
    blockEntities: new Map(),
  };
}

/** Every cell of a box, as air. */
export function wholePatch(box: Box): Patch {
  return listCells(box, new Uint16Array(volume(boxSize(box))), new Uint16Array(1));
}

/** The same cells, as air. */
export function blankPatch(patch: Patch): Patch {
  return { ...patch, states: new Uint16Array(patch.states.length), blockEntities: new Map() };
}

/** Copies some of the cells in from the world. True if any of them was different. */
export function readCells(
  level: Level,
  registry: Registry,
  patch: Patch,
  from: number,
  to: number,
): boolean {
  const { offsets, states, blockEntities } = patch;
  const [minX, minY, minZ] = patch.box.min;
  const { flags } = registry;
  let changed = false;
  for (let cell = from; cell < to; cell++) {
    const x = minX + offsetX(offsets[cell]);
    const y = minY + offsetY(offsets[cell]);
    const z = minZ + offsetZ(offsets[cell]);
    const state = level.getBlock(x, y, z);
    if ((flags[state] | flags[states[cell]]) & HAS_BLOCK_ENTITY) {
      const data = level.getBlockEntity(x, y, z);
      changed ||= !sameCompound(data, blockEntities.get(cell));
      if (data) blockEntities.set(cell, data);
      else blockEntities.delete(cell);
    }
    changed ||= state !== states[cell];
    states[cell] = state;
  }
  return changed;
}

export function patchToStructure(registry: Registry, patch: Patch): Structure {
  const { offsets, states } = patch;
  const size = boxSize(patch.box);
  const cells = emptyCells(size);
  const palette: BlockState[] = [];
  const entries = new Map<number, number>();
  for (let cell = 0, state = -1, entry = 0; cell < states.length; cell++) {
    // Equal states come in runs, which spares most look-ups.
    if (states[cell] !== state) {
      state = states[cell];
      entry = entries.get(state) ?? palette.push(registry.describe(state)) - 1;
      entries.set(state, entry);
    }
    cells[indexOfOffset(size, offsets[cell])] = entry;
  }
  const blockEntities = new Map<number, Compound>();
  for (const [cell, data] of patch.blockEntities) {
    blockEntities.set(indexOfOffset(size, offsets[cell]), data);
  }
  return { size, dataVersion: DATA_VERSION, palette, cells, blockEntities, entities: [] };
}
