import type { BlockView, StateId } from '../../../voxel/block-state.ts';
import type { Direction } from '../../../voxel/direction.ts';

export type Update = (
  view: BlockView,
  state: StateId,
  x: number,
  y: number,
  z: number,
  direction: Direction,
) => StateId;

export type Survives = (
  view: BlockView,
  state: StateId,
  x: number,
  y: number,
  z: number,
) => boolean;

/** How some blocks depend on their neighbours. */
export interface ShapeRule {
  /** A pattern of block names. A block takes the first rule that names it. */
  readonly blocks: string;
  /** The state after the neighbour in `direction` changed. */
  readonly update?: Update;
  readonly survives?: Survives;
  /**
   * Whose change breaks the block at once when it cannot survive: any neighbour's, or the one that
   * holds it. Without this, a mechanic breaks it, on a block update or a scheduled tick.
   */
  readonly popsOn?: 'any' | ((state: StateId) => Direction);
}
