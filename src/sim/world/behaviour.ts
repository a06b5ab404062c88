import type { StateId } from '../../voxel/block-state.ts';
import type { Direction } from '../../voxel/direction.ts';
import type { ServerLevel } from './server-level.ts';

export type Reaction<Extra extends unknown[] = []> = (
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  state: StateId,
  ...extra: Extra
) => void;

/** What a block does. Most do nothing, and have none. */
export interface Behaviour {
  readonly onPlace?: Reaction<[before: StateId, flags: number]>;
  /** The cell already holds `after`. */
  readonly onRemove?: Reaction<[after: StateId, flags: number]>;
  readonly onNeighbourChange?: Reaction<[from: Direction]>;
  /** For side effects only, such as scheduling a tick: `Shapes` decides the new state. */
  readonly onShapeUpdate?: Reaction<[from: Direction]>;
  readonly onTick?: Reaction;
  readonly onRandomTick?: Reaction;
}

/** A behaviour, and the pattern of the blocks that have it. */
export type BehaviourRow = readonly [blocks: string, behaviour: Behaviour];
