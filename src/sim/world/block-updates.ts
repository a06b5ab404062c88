// Updates run depth first, as in the game, but from a stack of our own: a long wire or a tall
// column of sugar cane would overflow the call stack.

import { SKIP_DROPS, UPDATE_NEIGHBOURS } from '../../port/level.ts';
import { AIR, type StateId } from '../../voxel/block-state.ts';
import {
  type Direction,
  DOWN,
  EAST,
  NORTH,
  opposite,
  SOUTH,
  STEP_X,
  STEP_Y,
  STEP_Z,
  UP,
  WEST,
} from '../../voxel/direction.ts';
import { HOLDS_WATER, IS_LIQUID } from '../../voxel/flags.ts';
import { type Cause, originOf, SERVER } from '../kernel/cause.ts';
import type { ServerLevel } from './server-level.ts';
import { SHAPE_ORDER } from './shapes/shapes.ts';

const NEIGHBOUR_ORDER: readonly Direction[] = [WEST, EAST, DOWN, UP, NORTH, SOUTH];
export const SHAPE_DEPTH_MAX = 512;
/** The game's `max-chained-neighbor-updates`. */
const CHAIN_MAX = 1_000_000;
/** In place of the flags that a shape update has. */
const NEIGHBOUR_UPDATE = -1;

/** The updates around one changed cell. */
interface Round {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly flags: number;
  readonly depth: number;
  /** The part of the order that is still to do. */
  next: number;
  readonly end: number;
}

export class BlockUpdates {
  private readonly stack: Round[] = [];
  private readonly added: Round[] = [];
  private running = false;
  private origin: Cause = SERVER;

  constructor(private readonly level: ServerLevel) {}

  /** Tells the six cells around that this one changed. */
  neighbours(x: number, y: number, z: number): void {
    this.add({ x, y, z, flags: NEIGHBOUR_UPDATE, depth: 0, next: 0, end: 6 });
  }

  /** Tells the cell beside this one, in `direction`, that this one changed. */
  neighbour(x: number, y: number, z: number, direction: Direction): void {
    const next = NEIGHBOUR_ORDER.indexOf(direction);
    this.add({ x, y, z, flags: NEIGHBOUR_UPDATE, depth: 0, next, end: next + 1 });
  }

  /** Gives the cell itself a neighbour update. */
  recheck(x: number, y: number, z: number): void {
    this.neighbour(x, y - 1, z, UP);
  }

  shapes(x: number, y: number, z: number, flags: number, depth = SHAPE_DEPTH_MAX): void {
    const kept = flags & ~(UPDATE_NEIGHBOURS | SKIP_DROPS);
    this.add({ x, y, z, flags: kept, depth, next: 0, end: 6 });
  }

  private add(round: Round): void {
    if (this.running) {
      this.added.push(round);
      return;
    }
    const { trace } = this.level;
    const outer = trace.cause;
    this.origin = outer;
    this.running = true;
    try {
      this.drain(round);
    } finally {
      trace.cause = outer;
      this.running = false;
      if (this.stack.length + this.added.length > 0) this.stack.length = this.added.length = 0;
    }
  }

  private drain(first: Round): void {
    const { stack, added, level } = this;
    let round: Round | undefined = first;
    for (let count = 0; round !== undefined && count < CHAIN_MAX; count++) {
      const isShape = round.flags !== NEIGHBOUR_UPDATE;
      const order = isShape ? SHAPE_ORDER : NEIGHBOUR_ORDER;
      while (round.next < round.end && added.length === 0) {
        const direction = order[round.next++];
        const x = round.x + STEP_X[direction];
        const y = round.y + STEP_Y[direction];
        const z = round.z + STEP_Z[direction];
        const state = level.getBlock(x, y, z);
        if (state === AIR) continue;
        if (isShape) this.reshape(x, y, z, state, opposite(direction), round);
        else this.notify(x, y, z, state, opposite(direction));
      }
      if (round.next < round.end) stack.push(round);
      while (added.length > 0) stack.push(added.pop() as Round);
      round = stack.pop();
    }
  }

  private notify(x: number, y: number, z: number, state: StateId, from: Direction): void {
    const { level } = this;
    const react = level.behaviours[level.registry.blockIds[state]]?.onNeighbourChange;
    if (!react) return;
    this.blame(x, y, z, state);
    react(level, x, y, z, state, from);
  }

  private reshape(x: number, y: number, z: number, state: StateId, from: Direction, round: Round) {
    const { level } = this;
    const { registry, shapes } = level;
    if (registry.flags[state] & (HOLDS_WATER | IS_LIQUID)) level.mechanics.flow.schedule(x, y, z);
    level.behaviours[registry.blockIds[state]]?.onShapeUpdate?.(level, x, y, z, state, from);
    if (shapes.reacts[state] === 0) return;
    const shaped = shapes.update(level, state, x, y, z, from);
    if (shaped === state) return;
    this.blame(x, y, z, state);
    if (shaped === AIR) level.destroyBlock(x, y, z, true, round.depth);
    else level.setBlock(x, y, z, shaped, round.flags, round.depth);
  }

  private blame(x: number, y: number, z: number, state: StateId): void {
    const { registry, trace } = this.level;
    const name = registry.blockOf(state).shortName;
    trace.cause = { kind: 'update', name, pos: [x, y, z], parent: originOf(this.origin) };
  }
}
