// Updates run depth first, as in the game, but from a stack of our own: a long wire or a tall
// column of sugar cane would overflow the call stack.

import { SKIP_DROPS, UPDATE_NEIGHBOURS } from '../../port/level.ts';
import { AIR, withoutNamespace } from '../../voxel/block-state.ts';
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
import { type Cause, originOf } from '../kernel/cause.ts';
import type { ServerLevel } from './server-level.ts';

const NEIGHBOUR_ORDER: readonly Direction[] = [WEST, EAST, DOWN, UP, NORTH, SOUTH];
const SHAPE_ORDER: readonly Direction[] = [WEST, EAST, NORTH, SOUTH, DOWN, UP];
export const SHAPE_DEPTH_MAX = 512;
/** The game's `max-chained-neighbor-updates`. */
const CHAIN_MAX = 1_000_000;

/** The six updates around one changed cell. */
interface Round {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** For shape updates; neighbour updates have none. */
  readonly flags: number | undefined;
  readonly depth: number;
  next: number;
}

export class BlockUpdates {
  private readonly stack: Round[] = [];
  private readonly added: Round[] = [];
  private running = false;

  constructor(private readonly level: ServerLevel) {}

  /** Tells the six cells around that this one changed. */
  neighbours(x: number, y: number, z: number): void {
    this.add({ x, y, z, flags: undefined, depth: 0, next: 0 });
  }

  shapes(x: number, y: number, z: number, flags: number, depth: number): void {
    this.add({ x, y, z, flags: flags & ~(UPDATE_NEIGHBOURS | SKIP_DROPS), depth, next: 0 });
  }

  private add(round: Round): void {
    this.added.push(round);
    if (this.running) return;
    const { trace } = this.level;
    const outer = trace.cause;
    this.running = true;
    try {
      this.drain(originOf(outer));
    } finally {
      trace.cause = outer;
      this.running = false;
      this.stack.length = 0;
      this.added.length = 0;
    }
  }

  private drain(origin: Cause): void {
    const { stack, added } = this;
    for (let count = 0; count < CHAIN_MAX; count++) {
      while (added.length > 0) stack.push(added.pop() as Round);
      if (stack.length === 0) return;
      const round = stack[stack.length - 1];
      const order = round.flags === undefined ? NEIGHBOUR_ORDER : SHAPE_ORDER;
      while (round.next < 6 && added.length === 0) this.update(round, order[round.next++], origin);
      if (round.next === 6) stack.pop();
    }
  }

  private update(round: Round, direction: Direction, origin: Cause): void {
    const { level } = this;
    const { flags } = round;
    const x = round.x + STEP_X[direction];
    const y = round.y + STEP_Y[direction];
    const z = round.z + STEP_Z[direction];
    const state = level.getBlock(x, y, z);
    if (state === AIR) return;
    const { registry } = level;
    const behaviour = level.behaviours[registry.blockIds[state]];
    const wet = registry.flags[state] & (HOLDS_WATER | IS_LIQUID);
    if (flags !== undefined && wet) level.scheduleFluidTick(x, y, z);
    const reacts =
      flags === undefined
        ? behaviour?.onNeighbourChange
        : level.shapes.reacts[state] || behaviour?.onShapeUpdate;
    if (!reacts) return;

    const name = withoutNamespace(registry.blockOf(state).name);
    level.trace.cause = { kind: 'update', name, pos: [x, y, z], parent: origin };
    if (flags === undefined) {
      behaviour?.onNeighbourChange?.(level, x, y, z, state, opposite(direction));
      return;
    }
    behaviour?.onShapeUpdate?.(level, x, y, z, state, opposite(direction));
    const shaped = level.shapes.update(level, state, x, y, z, opposite(direction));
    if (shaped === state) return;
    if (shaped === AIR) level.destroyBlock(x, y, z, true, round.depth);
    else level.setBlock(x, y, z, shaped, flags, round.depth);
  }
}
