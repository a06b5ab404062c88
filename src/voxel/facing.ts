import type { BlockView, StateId } from './block-state.ts';
import { DIRECTION_NAMES, type Direction, STEP_X, STEP_Y, STEP_Z } from './direction.ts';
import type { Registry } from './registry.ts';

/** By state, filled in as they are met. */
function unknownFacings(registry: Registry): Int8Array {
  return new Int8Array(registry.stateCount).fill(-1);
}

/** Only for blocks that have a `facing`. */
export function facingOf(registry: Registry, state: StateId): Direction {
  const facings = registry.derive(unknownFacings);
  if (facings[state] < 0) {
    facings[state] = (DIRECTION_NAMES as readonly unknown[]).indexOf(registry.get(state, 'facing'));
  }
  return facings[state] as Direction;
}

export function sameAxis(a: Direction, b: Direction): boolean {
  return a >> 1 === b >> 1;
}

export function blockBeside(
  view: BlockView,
  x: number,
  y: number,
  z: number,
  direction: Direction,
): StateId {
  return view.getBlock(x + STEP_X[direction], y + STEP_Y[direction], z + STEP_Z[direction]);
}
