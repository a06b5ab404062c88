// Redstone power. A direction here always points from the block that asks to the one that gives.

import { AIR, type StateId } from '../../../voxel/block-state.ts';
import {
  DIRECTION_NAMES,
  type Direction,
  DOWN,
  opposite,
  STEP_X,
  STEP_Y,
  STEP_Z,
  UP,
} from '../../../voxel/direction.ts';
import { facingOf } from '../../../voxel/facing.ts';
import { CONDUCTS } from '../../../voxel/flags.ts';
import { sectionIndex } from '../../../voxel/pos.ts';
import type { Registry } from '../../../voxel/registry.ts';
import { bitsAround, blockNear, isDeepInSection, sectionAt } from '../../world/nearby.ts';
import type { ServerLevel } from '../../world/server-level.ts';
import { mountOf } from '../../world/shapes/attached.ts';

export const POWER_MAX = 15;
const EVERY_WAY = 0b111111;

// What a state gives is packed: its power, a bit for each direction that gets it, a bit for each
// that gets it strongly, and whether it is wire.
const WEAK = 4;
const STRONG = 10;
const IS_WIRE = 1 << 16;

function output(power: number, weak: number, strong: number): number {
  return power === 0 ? 0 : power | (weak << WEAK) | (strong << STRONG);
}

function outputs(registry: Registry): Uint32Array {
  const table = new Uint32Array(registry.stateCount);
  const fill = (blocks: string, give: (state: StateId) => number): void => {
    for (const { firstState, stateCount } of registry.blocksIn(blocks)) {
      for (let state = firstState; state < firstState + stateCount; state++)
        table[state] = give(state);
    }
  };
  const when = (state: StateId, property: string) => (registry.is(state, property) ? POWER_MAX : 0);
  fill('redstone_block', () => output(POWER_MAX, EVERY_WAY, 0));
  fill('lever #buttons', (state) =>
    output(when(state, 'powered'), EVERY_WAY, 1 << opposite(mountOf(registry, state))),
  );
  fill('#pressure_plates', (state) =>
    output(registry.getInt(state, 'power') || when(state, 'powered'), EVERY_WAY, 1 << UP),
  );
  fill('redstone_torch redstone_wall_torch', (state) =>
    output(when(state, 'lit'), EVERY_WAY ^ (1 << opposite(torchBase(registry, state))), 1 << DOWN),
  );
  fill('repeater observer', (state) => {
    const back = 1 << facingOf(registry, state);
    return output(when(state, 'powered'), back, back);
  });
  fill('redstone_wire', (state) => {
    let ways = 1 << UP;
    for (let side = 2; side < 6; side++) {
      if (registry.get(state, DIRECTION_NAMES[side]) !== 'none') ways |= 1 << (side ^ 1);
    }
    return output(registry.getInt(state, 'power'), ways, ways) | IS_WIRE;
  });
  return table;
}

/** Where the block that a redstone torch stands or hangs on is. */
export function torchBase(registry: Registry, state: StateId): Direction {
  return registry.get(state, 'facing') ? opposite(facingOf(registry, state)) : DOWN;
}

/** The power of a wire, and 0 for any other block. */
export function wirePower(level: ServerLevel, state: StateId): number {
  if (state === AIR) return 0;
  const given = level.registry.derive(outputs)[state];
  return given & IS_WIRE ? given & POWER_MAX : 0;
}

/** The strong power that a conductor gets. */
function fedInto(
  level: ServerLevel,
  table: Uint32Array,
  x: number,
  y: number,
  z: number,
  muted: number,
): number {
  const section = sectionAt(level, x, y, z);
  if (
    isDeepInSection(x, y, z, 1) &&
    !(bitsAround(table, section, sectionIndex(x, y, z)) & (EVERY_WAY << STRONG))
  )
    return 0;
  let best = 0;
  for (let side = 0; side < 6; side++) {
    const fed = table[blockNear(level, section, x, y, z, STEP_X[side], STEP_Y[side], STEP_Z[side])];
    if (fed & (1 << (STRONG + side)) && !(fed & muted)) best = Math.max(best, fed & POWER_MAX);
  }
  return best;
}

function received(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  ways: number,
  muted: number,
): number {
  const { registry } = level;
  const table = registry.derive(outputs);
  const section = sectionAt(level, x, y, z);
  let best = 0;
  for (let way = 0; way < 6 && best < POWER_MAX; way++) {
    if (!(ways & (1 << way))) continue;
    const dx = STEP_X[way];
    const dy = STEP_Y[way];
    const dz = STEP_Z[way];
    const state = blockNear(level, section, x, y, z, dx, dy, dz);
    if (state === AIR) continue;
    const given = table[state];
    if (given & (1 << (WEAK + way)) && !(given & muted)) best = Math.max(best, given & POWER_MAX);
    if (!(registry.flags[state] & CONDUCTS)) continue;
    best = Math.max(best, fedInto(level, table, x + dx, y + dy, z + dz, muted));
  }
  return best;
}

/** Whether any neighbour, other than the one in `except`, powers the cell. */
export function isPowered(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  except?: Direction,
): boolean {
  return (
    received(level, x, y, z, except === undefined ? EVERY_WAY : EVERY_WAY ^ (1 << except), 0) > 0
  );
}

export function isPoweredFrom(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  direction: Direction,
): boolean {
  return received(level, x, y, z, 1 << direction, 0) > 0;
}

/** What a wire in this cell gets from everything but other wire. */
export function powerForWire(level: ServerLevel, x: number, y: number, z: number): number {
  return received(level, x, y, z, EVERY_WAY, IS_WIRE);
}

/** Updates the neighbours of the cell in `direction`, through which power may pass. */
export function updateThrough(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  direction: Direction,
): void {
  level.updates.neighbours(x + STEP_X[direction], y + STEP_Y[direction], z + STEP_Z[direction]);
}
