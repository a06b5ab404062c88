import type { BlockState } from './block-state.ts';
import type { BlockPos, Vec3 } from './pos.ts';
import type { Compound } from './tag.ts';

/** Marks a cell that a structure says nothing about. */
export const NO_CELL = 0xffff;

export interface StructureEntity {
  readonly pos: Vec3;
  readonly blockPos: BlockPos;
  readonly nbt: Compound;
}

/**
 * What every format is read into and written from. Its palette is resolved against a registry only
 * when it is validated or placed, so a file with unknown blocks can still be turned and written.
 */
export interface Structure {
  readonly size: BlockPos;
  readonly dataVersion: number;
  readonly palette: readonly BlockState[];
  /** A palette index or `NO_CELL` for each cell, at its `cellIndex`. */
  readonly cells: Uint16Array;
  /** By `cellIndex`, with `id` and without `x`, `y` and `z`. */
  readonly blockEntities: ReadonlyMap<number, Compound>;
  readonly entities: readonly StructureEntity[];
  /** A template's alternatives to `palette`, each as long as it. */
  readonly extraPalettes?: readonly (readonly BlockState[])[];
}

/** By y, then z, then x, as sections are. */
export function cellIndex(size: BlockPos, x: number, y: number, z: number): number {
  return (y * size[2] + z) * size[0] + x;
}

export function cellPos(size: BlockPos, index: number): BlockPos {
  const row = Math.floor(index / size[0]);
  return [index % size[0], Math.floor(row / size[2]), row % size[2]];
}
