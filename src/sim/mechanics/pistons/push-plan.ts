import type { PistonMove } from '../../../port/world-hooks.ts';
import { AIR, type StateId } from '../../../voxel/block-state.ts';
import { pushReaction } from '../../../voxel/block-traits.ts';
import {
  DIRECTIONS,
  type Direction,
  DOWN,
  opposite,
  relative,
  UP,
} from '../../../voxel/direction.ts';
import { blockBeside, sameAxis } from '../../../voxel/facing.ts';
import { IS_AIR } from '../../../voxel/flags.ts';
import { type BlockPos, samePos, WORLD_BORDER } from '../../../voxel/pos.ts';
import type { Registry } from '../../../voxel/registry.ts';
import type { ServerLevel } from '../../world/server-level.ts';

const MOVED_MAX = 12;

// How each state takes a piston. Slime and honey are movable too.
const EMPTY = 0;
const FIXED = 1;
const BREAKS = 2;
const PUSH_ONLY = 3;
const MOVABLE = 4;
const SLIME = 5;
const HONEY = 6;

function pushKinds(registry: Registry): Uint8Array {
  const byReaction = { block: FIXED, destroy: BREAKS, 'push only': PUSH_ONLY, normal: MOVABLE };
  const kinds = new Uint8Array(registry.stateCount);
  for (const block of registry.blocks) {
    const { firstState, stateCount } = block;
    if (registry.flags[firstState] & IS_AIR) continue;
    kinds.fill(byReaction[pushReaction(block)], firstState, firstState + stateCount);
  }
  for (const { firstState, stateCount } of registry.blocksIn('piston sticky_piston')) {
    for (let state = firstState; state < firstState + stateCount; state++) {
      if (registry.is(state, 'extended')) kinds[state] = FIXED;
    }
  }
  kinds[registry.state('slime_block')] = SLIME;
  kinds[registry.state('honey_block')] = HONEY;
  return kinds;
}

export function canBePulled(registry: Registry, state: StateId): boolean {
  return registry.derive(pushKinds)[state] >= MOVABLE;
}

function stickTogether(a: number, b: number): boolean {
  return a >= SLIME && b >= SLIME ? a === b : a >= SLIME || b >= SLIME;
}

/** Works out what one stroke moves and breaks, in the game's order. */
class PushPlan implements PistonMove {
  readonly moved: BlockPos[] = [];
  readonly destroyed: BlockPos[] = [];

  constructor(
    private readonly level: ServerLevel,
    private readonly kinds: Uint8Array,
    readonly piston: BlockPos,
    readonly direction: Direction,
  ) {}

  resolve(start: BlockPos): boolean {
    const kind = this.kindAt(start);
    if (kind === BREAKS) this.destroyed.push(start);
    if (kind <= BREAKS) return kind !== FIXED;
    if (!this.addLine(start)) return false;
    for (let at = 0; at < this.moved.length; at++)
      if (!this.addBranches(this.moved[at])) return false;
    return true;
  }

  private kindAt(pos: BlockPos): number {
    const { level, direction } = this;
    const y = pos[1];
    if (y < level.minY || y > level.maxY) return FIXED;
    if (Math.abs(pos[0]) >= WORLD_BORDER || Math.abs(pos[2]) >= WORLD_BORDER) return FIXED;
    const kind = this.kinds[level.getBlock(pos[0], y, pos[2])];
    const isAtEdge = direction === UP ? y === level.maxY : direction === DOWN && y === level.minY;
    return kind !== EMPTY && (isAtEdge || samePos(pos, this.piston)) ? FIXED : kind;
  }

  private indexOf(pos: BlockPos): number {
    for (let at = 0; at < this.moved.length; at++) if (samePos(this.moved[at], pos)) return at;
    return -1;
  }

  /** Adds a block, those stuck behind it and those in its way. False if the stroke must fail. */
  private addLine(origin: BlockPos): boolean {
    const { moved, direction } = this;
    if (this.indexOf(origin) >= 0) return true;
    const firstAdded = moved.length;
    let behind = 0;
    for (let kind = this.kindAt(origin); kind >= SLIME; behind++) {
      const next = this.kindAt(relative(origin, direction, -behind - 1));
      if (next < MOVABLE || !stickTogether(kind, next) || behind === MOVED_MAX) break;
      kind = next;
    }
    for (let back = behind; back >= 0; back--) moved.push(relative(origin, direction, -back));
    for (let ahead = 1; moved.length <= MOVED_MAX; ahead++) {
      const pos = relative(origin, direction, ahead);
      const known = this.indexOf(pos);
      if (known >= 0) return this.mergeLine(firstAdded, known);
      const kind = this.kindAt(pos);
      if (kind === BREAKS) this.destroyed.push(pos);
      if (kind <= BREAKS) return kind !== FIXED;
      moved.push(pos);
    }
    return false;
  }

  /** A line ran into blocks that move already, so it goes in before them. */
  private mergeLine(firstAdded: number, known: number): boolean {
    const line = this.moved.splice(firstAdded);
    this.moved.splice(known, 0, ...line);
    for (let at = 0; at <= known + line.length; at++) {
      if (!this.addBranches(this.moved[at])) return false;
    }
    return true;
  }

  private addBranches(pos: BlockPos): boolean {
    const kind = this.kindAt(pos);
    if (kind < SLIME) return true;
    for (const side of DIRECTIONS) {
      if (sameAxis(side, this.direction)) continue;
      if (blockBeside(this.level, pos[0], pos[1], pos[2], side) === AIR) continue;
      const next = relative(pos, side);
      const other = this.kindAt(next);
      if (other >= MOVABLE && stickTogether(kind, other) && !this.addLine(next)) return false;
    }
    return true;
  }
}

/** Undefined if the blocks cannot move, or an engine will not have it. */
export function planMove(
  level: ServerLevel,
  piston: BlockPos,
  facing: Direction,
  extending: boolean,
): PistonMove | undefined {
  const direction = extending ? facing : opposite(facing);
  const plan = new PushPlan(level, level.registry.derive(pushKinds), piston, direction);
  if (!plan.resolve(relative(piston, facing, extending ? 1 : 2))) return undefined;
  const move = { piston, direction, moved: plan.moved, destroyed: plan.destroyed };
  return level.server.hooks.allowPistonMove?.(level, move) === false ? undefined : move;
}
