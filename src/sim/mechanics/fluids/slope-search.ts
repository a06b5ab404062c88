import type { BlockView, StateId } from '../../../voxel/block-state.ts';
import { type Direction, DOWN, NORTH, STEP_X, STEP_Z } from '../../../voxel/direction.ts';
import { Geometry } from '../../../voxel/geometry.ts';
import type { Registry } from '../../../voxel/registry.ts';
import { FluidTable, KIND, SOURCE, WASHES_AWAY } from './fluid-table.ts';

/** The search reaches at most five cells from its centre. */
const RADIUS = 5;
const WIDTH = 2 * RADIUS + 1;
const CENTRE = RADIUS * WIDTH + RADIUS;
const STEP: readonly number[] = STEP_X.map((stepX, side) => STEP_Z[side] * WIDTH + stepX);

const UNSEEN = 0;
const CLOSED = 255;

/**
 * Finds which ways lead soonest to a drop. The game walks every path from each side in turn; one
 * breadth-first search that carries the set of first steps gives the same answer.
 */
export class SlopeSearch {
  static of(registry: Registry): SlopeSearch {
    return new SlopeSearch(registry);
  }

  private readonly table: FluidTable;
  private readonly geometry: Geometry;
  // Scratch space, which no search leaves anything in for the next.
  private readonly distances = new Uint8Array(WIDTH * WIDTH);
  private readonly firstSteps = new Uint8Array(WIDTH * WIDTH);
  private readonly states = new Uint16Array(WIDTH * WIDTH);
  private readonly queue = new Uint8Array(WIDTH * WIDTH);

  private constructor(registry: Registry) {
    this.table = registry.derive(FluidTable.of);
    this.geometry = registry.derive(Geometry.of);
  }

  /** Whether fluid of that kind could go on down from a cell that holds `state`. */
  isHole(view: BlockView, x: number, y: number, z: number, state: StateId, kind: number): boolean {
    const below = view.getBlock(x, y - 1, z);
    const { fluids, openness } = this.table;
    const isOpen = openness[below] === WASHES_AWAY || (fluids[below] & KIND) === kind;
    return isOpen && !this.geometry.seals(state, below, DOWN);
  }

  /** Of `sides`, a bit for each direction, those tied for the nearest hole. All if there is none. */
  steepest(
    view: BlockView,
    x: number,
    y: number,
    z: number,
    kind: number,
    sides: number,
    reach: number,
  ): number {
    const { distances, firstSteps, states, queue } = this;
    distances.fill(UNSEEN);
    distances[CENTRE] = CLOSED;
    let end = 0;
    for (let side = NORTH; side < 6; side++) {
      if (!(sides & (1 << side))) continue;
      const cell = CENTRE + STEP[side];
      distances[cell] = 1;
      firstSteps[cell] = 1 << side;
      states[cell] = view.getBlock(x + STEP_X[side], y, z + STEP_Z[side]);
      queue[end++] = cell;
    }
    let found = 0;
    let foundAt = CLOSED;
    for (let at = 0; at < end && distances[queue[at]] <= foundAt; at++) {
      const cell = queue[at];
      const cellX = x + (cell % WIDTH) - RADIUS;
      const cellZ = z + ((cell / WIDTH) | 0) - RADIUS;
      if (this.isHole(view, cellX, y, cellZ, states[cell], kind)) {
        found |= firstSteps[cell];
        foundAt = distances[cell];
      } else if (found === 0 && distances[cell] <= reach) {
        end = this.expand(view, cellX, y, cellZ, kind, cell, end);
      }
    }
    return found || sides;
  }

  private expand(
    view: BlockView,
    x: number,
    y: number,
    z: number,
    kind: number,
    cell: number,
    end: number,
  ): number {
    const { distances, firstSteps, states } = this;
    const { fluids, openness } = this.table;
    const distance = distances[cell] + 1;
    let newEnd = end;
    for (let side = NORTH; side < 6; side++) {
      const next = cell + STEP[side];
      const isNew = distances[next] === UNSEEN;
      if (!isNew && distances[next] !== distance) continue;
      const state = isNew ? view.getBlock(x + STEP_X[side], y, z + STEP_Z[side]) : states[next];
      if (
        openness[state] !== WASHES_AWAY ||
        (fluids[state] & (KIND | SOURCE)) === (kind | SOURCE)
      ) {
        distances[next] = CLOSED;
      } else if (!this.geometry.seals(states[cell], state, side as Direction)) {
        firstSteps[next] = firstSteps[cell] | (isNew ? 0 : firstSteps[next]);
        distances[next] = distance;
        states[next] = state;
        if (isNew) this.queue[newEnd++] = next;
      }
    }
    return newEnd;
  }
}
