// Clients here do not replay block events, so every write of a stroke is sent to them.

import { MOVED_BY_PISTON, SKIP_SHAPES, UPDATE_ALL, UPDATE_CLIENTS } from '../../../port/level.ts';
import { AIR, type StateId } from '../../../voxel/block-state.ts';
import {
  DIRECTION_NAMES,
  type Direction,
  DOWN,
  opposite,
  relative,
} from '../../../voxel/direction.ts';
import { blockBeside, facingOf } from '../../../voxel/facing.ts';
import { type BlockPos, samePos } from '../../../voxel/pos.ts';
import type { Registry } from '../../../voxel/registry.ts';
import type { BehaviourRow, Reaction } from '../../world/behaviour.ts';
import type { ServerLevel } from '../../world/server-level.ts';
import { isPowered } from '../redstone/signal.ts';
import { canBePulled, planMove } from './push-plan.ts';

const QUIETLY = UPDATE_CLIENTS | SKIP_SHAPES;
const MOVING = UPDATE_CLIENTS | MOVED_BY_PISTON;

/** One state of a piston, and the states that its strokes use. */
interface Piston {
  readonly facing: Direction;
  readonly isSticky: boolean;
  readonly isExtended: boolean;
  readonly extended: StateId;
  readonly retracted: StateId;
  readonly head: StateId;
  readonly movingPart: StateId;
  readonly movingBlock: StateId;
}

/** By state. */
function pistonsOf(registry: Registry): (Piston | undefined)[] {
  const pistons = new Array<Piston | undefined>(registry.stateCount).fill(undefined);
  for (const { firstState, stateCount, shortName } of registry.blocksIn('piston sticky_piston')) {
    for (let state = firstState; state < firstState + stateCount; state++) {
      const facing = facingOf(registry, state);
      const isSticky = shortName === 'sticky_piston';
      const way = `facing=${DIRECTION_NAMES[facing]}`;
      const type = `type=${isSticky ? 'sticky' : 'normal'}`;
      pistons[state] = {
        facing,
        isSticky,
        isExtended: registry.is(state, 'extended'),
        extended: registry.with(state, 'extended', true),
        retracted: registry.with(state, 'extended', false),
        head: registry.state(`piston_head[${way},${type}]`),
        movingPart: registry.state(`moving_piston[${way},${type}]`),
        movingBlock: registry.state(`moving_piston[${way}]`),
      };
    }
  }
  return pistons;
}

function pistonOf(level: ServerLevel, state: StateId): Piston {
  return level.registry.derive(pistonsOf)[state] as Piston;
}

/** From any side but the front, or by way of the cell above. */
function isDriven(level: ServerLevel, x: number, y: number, z: number, piston: Piston): boolean {
  return isPowered(level, x, y, z, piston.facing) || isPowered(level, x, y + 1, z, DOWN);
}

function isArriving(level: ServerLevel, pos: BlockPos, facing: Direction): boolean {
  const cargo = level.mechanics.movingBlocks.cargoAt(pos);
  return cargo?.extending === true && cargo.facing === facing;
}

function blockAt(level: ServerLevel, pos: BlockPos): StateId {
  return level.getBlock(pos[0], pos[1], pos[2]);
}

function updateLastFirst(level: ServerLevel, cells: readonly BlockPos[]): void {
  for (let at = cells.length - 1; at >= 0; at--) {
    level.updates.neighbours(cells[at][0], cells[at][1], cells[at][2]);
  }
}

function moveBlocks(
  level: ServerLevel,
  pos: BlockPos,
  piston: Piston,
  extending: boolean,
): boolean {
  const { facing } = piston;
  const { movingBlocks } = level.mechanics;
  const front = relative(pos, facing);
  if (!extending && blockAt(level, front) === piston.head)
    level.setBlock(front[0], front[1], front[2], AIR, QUIETLY);
  const move = planMove(level, pos, facing, extending);
  if (!move) return false;

  const { moved, destroyed, direction } = move;
  for (let at = destroyed.length - 1; at >= 0; at--) {
    const [x, y, z] = destroyed[at];
    level.dropResources(x, y, z, level.getBlock(x, y, z));
    level.setBlock(x, y, z, AIR, QUIETLY);
  }
  const states = moved.map((from) => blockAt(level, from));
  for (let at = moved.length - 1; at >= 0; at--) {
    const cargo = { state: states[at], facing, extending, source: false };
    movingBlocks.start(relative(moved[at], direction), piston.movingBlock, MOVING, cargo, pos);
  }
  if (extending) {
    const cargo = { state: piston.head, facing, extending, source: true };
    movingBlocks.start(front, piston.movingPart, MOVING, cargo, pos);
  }
  // A bit for each of `moved`.
  let vacated = 0;
  for (let at = moved.length - 1; at >= 0; at--) {
    const from = moved[at];
    const state = blockAt(level, from);
    if (state === piston.movingBlock || state === piston.movingPart) continue;
    level.setBlock(from[0], from[1], from[2], AIR, MOVING | SKIP_SHAPES);
    vacated |= 1 << at;
  }
  for (let at = moved.length - 1; at >= 0; at--) {
    const cell = moved[at];
    if (vacated & (1 << at)) level.updates.shapes(cell[0], cell[1], cell[2], UPDATE_CLIENTS);
  }
  updateLastFirst(level, destroyed);
  updateLastFirst(level, moved);
  if (extending) level.updates.neighbours(front[0], front[1], front[2]);
  return true;
}

function extend(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const piston = pistonOf(level, state);
  if (!isDriven(level, x, y, z, piston) || !moveBlocks(level, [x, y, z], piston, true)) return;
  level.setBlock(x, y, z, piston.extended, UPDATE_ALL | MOVED_BY_PISTON);
}

function retract(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  state: StateId,
  mayPull: boolean,
): void {
  const piston = pistonOf(level, state);
  const pos: BlockPos = [x, y, z];
  if (isDriven(level, x, y, z, piston)) return;
  const { facing } = piston;
  const { movingBlocks } = level.mechanics;
  const front = relative(pos, facing);
  const held = relative(pos, facing, 2);
  movingBlocks.finish(front);
  const cargo = { state: piston.retracted, facing, extending: false, source: true };
  movingBlocks.start(pos, piston.movingPart, QUIETLY, cargo, pos);
  level.updates.neighbours(x, y, z);
  level.updates.shapes(x, y, z, UPDATE_CLIENTS);
  if (piston.isSticky && isArriving(level, held, facing)) {
    // After a pulse too short for the block to land, it is left behind.
    movingBlocks.finish(held);
  } else if (piston.isSticky && mayPull && canBePulled(level.registry, blockAt(level, held))) {
    moveBlocks(level, pos, piston, false);
  } else {
    level.setBlock(...front, level.remainsOf(blockAt(level, front)), UPDATE_ALL);
  }
}

const retractAndPull: Reaction = (level, x, y, z, state) => retract(level, x, y, z, state, true);
const retractEmpty: Reaction = (level, x, y, z, state) => retract(level, x, y, z, state, false);

interface PistonEvent {
  readonly pos: BlockPos;
  /** The event is void once the piston is in another state. */
  readonly state: StateId;
  readonly stroke: Reaction;
}

/** Strokes that wait for the block-event phase of the tick. */
export class PistonEvents {
  private readonly events: PistonEvent[] = [];

  constructor(private readonly level: ServerLevel) {}

  add(event: PistonEvent): void {
    const last = this.events.at(-1);
    if (last?.stroke !== event.stroke || !samePos(last.pos, event.pos)) this.events.push(event);
  }

  /** A stroke that another sets off runs in the same tick. */
  run(): void {
    const { level, events } = this;
    if (events.length === 0) return;
    const waiting: PistonEvent[] = [];
    while (events.length > 0) {
      for (const event of events.splice(0)) {
        const x = event.pos[0];
        const y = event.pos[1];
        const z = event.pos[2];
        if (!level.chunks.ifLoaded(x >> 4, z >> 4)?.blockTicking) waiting.push(event);
        else if (level.getBlock(x, y, z) === event.state) {
          level.mechanics.act('piston', x, y, z, event.state, event.stroke, 'piston');
        }
      }
    }
    for (const event of waiting) events.push(event);
  }
}

function checkPower(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const piston = pistonOf(level, state);
  if (isDriven(level, x, y, z, piston) === piston.isExtended) return;
  const pos: BlockPos = [x, y, z];
  const { pistonEvents } = level.mechanics;
  if (piston.isExtended) {
    const isEarly = isArriving(level, relative(pos, piston.facing, 2), piston.facing);
    pistonEvents.add({ pos, state, stroke: isEarly ? retractEmpty : retractAndPull });
  } else if (planMove(level, pos, piston.facing, true)) {
    pistonEvents.add({ pos, state, stroke: extend });
  }
}

export const PISTONS: readonly BehaviourRow[] = [
  [
    'piston sticky_piston',
    {
      onPlace(level, x, y, z, state, before) {
        const { blockIds } = level.registry;
        if (blockIds[before] !== blockIds[state]) checkPower(level, x, y, z, state);
      },
      onNeighbourChange: checkPower,
    },
  ],
  [
    'piston_head',
    {
      onRemove(level, x, y, z, state, after) {
        const { registry } = level;
        if (registry.blockIds[after] === registry.blockIds[state]) return;
        const base = relative([x, y, z], opposite(facingOf(registry, state)));
        const piston = registry.derive(pistonsOf)[blockAt(level, base)];
        if (piston?.isExtended && piston.head === state) level.destroyBlock(...base, true);
      },
      onNeighbourChange(level, x, y, z, state) {
        const back = opposite(facingOf(level.registry, state));
        const base = blockBeside(level, x, y, z, back);
        if (level.registry.derive(pistonsOf)[base]) level.updates.neighbour(x, y, z, back);
      },
    },
  ],
];
