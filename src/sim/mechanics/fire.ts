import { END, OVERWORLD, UPDATE_ALL, UPDATE_CLIENTS } from '../../port/level.ts';
import type { Random } from '../../port/random.ts';
import { AIR, type StateId } from '../../voxel/block-state.ts';
import { isLitByLava } from '../../voxel/block-traits.ts';
import {
  DIRECTIONS,
  DOWN,
  EAST,
  NORTH,
  SOUTH,
  STEP_X,
  STEP_Y,
  STEP_Z,
  UP,
  WEST,
} from '../../voxel/direction.ts';
import { blockBeside } from '../../voxel/facing.ts';
import { BLOCKS_MOTION, IS_AIR } from '../../voxel/flags.ts';
import { Geometry } from '../../voxel/geometry.ts';
import type { BehaviourRow } from '../world/behaviour.ts';
import { blockNear, sectionAt } from '../world/nearby.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { fireTables } from '../world/shapes/clinging.ts';
import { isTnt, lightFuse } from './tnt.ts';

/** The rolls that decide what catches fire come from a stream of their own. */
export const SPREAD_STREAM = 'fire spread';

const BURN_ORDER = [EAST, WEST, DOWN, UP, NORTH, SOUTH];
const AGE_MAX = 15;
/** The best ignite odds that any block has. */
const IGNITE_MAX = 60;
/** For each cell that a fire may leap to, what its height leaves of the odds. */
const LEAP_SHARES = Float64Array.from({ length: 54 }, (_, cell) => 1 / Math.max(1, (cell % 6) - 1));
const DRAWS = 2 ** 30;

function isEmpty(level: ServerLevel, x: number, y: number, z: number): boolean {
  return (level.registry.flags[level.getBlock(x, y, z)] & IS_AIR) !== 0;
}

export function isRainingAt(level: ServerLevel, x: number, y: number, z: number): boolean {
  if (!level.server.simulation.rules.raining || level.dimension !== OVERWORLD) return false;
  for (let above = y; above <= level.maxY; above++) {
    if (level.registry.flags[level.getBlock(x, above, z)] & BLOCKS_MOTION) return false;
  }
  return true;
}

/** Fire as it would stand in that cell: air if it cannot. */
function fireFor(level: ServerLevel, x: number, y: number, z: number, age: number): StateId {
  const { registry } = level;
  return level.shapes.update(
    level,
    registry.with(registry.state('fire'), 'age', age),
    x,
    y,
    z,
    DOWN,
  );
}

/** As flint and steel does: only in air, and only where fire can stay. */
export function lightFire(level: ServerLevel, x: number, y: number, z: number): boolean {
  if (!isEmpty(level, x, y, z)) return false;
  const fire = fireFor(level, x, y, z, 0);
  return fire !== AIR && level.setBlock(x, y, z, fire, UPDATE_ALL);
}

/** The best ignite odds among a cell's neighbours. */
function fuelAround(
  level: ServerLevel,
  ignite: Uint8Array,
  x: number,
  y: number,
  z: number,
): number {
  const section = sectionAt(level, x, y, z);
  let best = 0;
  for (let side = 0; side < 6; side++) {
    const state = blockNear(level, section, x, y, z, STEP_X[side], STEP_Y[side], STEP_Z[side]);
    best = Math.max(best, ignite[state]);
  }
  return best;
}

function ignite(level: ServerLevel, x: number, y: number, z: number, age: number, random: Random) {
  const older = Math.min(AGE_MAX, age + (random.int(5) >> 2));
  level.setBlock(x, y, z, fireFor(level, x, y, z, older), UPDATE_ALL);
}

function burnNeighbours(
  level: ServerLevel,
  fireX: number,
  fireY: number,
  fireZ: number,
  age: number,
) {
  const { burn } = level.registry.derive(fireTables);
  const random = level.mechanics.random(SPREAD_STREAM);
  for (const side of BURN_ORDER) {
    const x = fireX + STEP_X[side];
    const y = fireY + STEP_Y[side];
    const z = fireZ + STEP_Z[side];
    const state = level.getBlock(x, y, z);
    if (burn[state] === 0 || random.int(side <= UP ? 250 : 300) >= burn[state]) continue;
    if (level.server.hooks.allowBurn?.(level, x, y, z) === false) continue;
    if (random.int(age + 10) < 5 && !isRainingAt(level, x, y, z))
      ignite(level, x, y, z, age, random);
    else level.setBlock(x, y, z, AIR, UPDATE_ALL);
    // Whether or not that write went through.
    if (isTnt(level, state)) lightFuse(level, x, y, z);
  }
}

/** Into the 3x3 columns around, from one below to four above. */
function leap(level: ServerLevel, fireX: number, fireY: number, fireZ: number, age: number): void {
  const odds = level.registry.derive(fireTables).ignite;
  const random = level.mechanics.random(SPREAD_STREAM);
  const bonus = 40 + 7 * level.server.simulation.rules.difficulty;
  const rollMax = Math.floor((IGNITE_MAX + bonus) / (age + 30));
  const passes = (rollMax + 1) / 100;
  // Nearly every roll fails whatever the fuel, so one draw says how far off the next that may pass is.
  let draw = random.int(DRAWS) / DRAWS;
  let allFail = 1;
  for (let cell = 0; cell < LEAP_SHARES.length; cell++) {
    allFail *= 1 - passes * LEAP_SHARES[cell];
    if (draw >= 1 - allFail) continue;
    draw = random.int(DRAWS) / DRAWS;
    allFail = 1;
    const roll = random.int(rollMax + 1);
    const x = fireX + ((cell / 18) | 0) - 1;
    const y = fireY + (cell % 6) - 1;
    const z = fireZ + (((cell / 6) | 0) % 3) - 1;
    const fuel = isEmpty(level, x, y, z) ? fuelAround(level, odds, x, y, z) : 0;
    const chance = fuel > 0 ? Math.floor((fuel + bonus) / (age + 30)) : 0;
    if (chance > 0 && roll <= chance && !isRainingAt(level, x, y, z))
      ignite(level, x, y, z, age, random);
  }
}

function scheduleFire(level: ServerLevel, x: number, y: number, z: number): void {
  level.scheduleTick(x, y, z, 30 + level.mechanics.random('fire').int(10));
}

function tickFire(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  scheduleFire(level, x, y, z);
  if (!level.server.simulation.rules.doFireTick) return;
  const { registry } = level;
  const random = level.mechanics.random('fire');
  const odds = registry.derive(fireTables).ignite;
  const floor = level.getBlock(x, y - 1, z);
  const isEternal = registry.select(
    level.dimension === END ? '#infiniburn_end' : '#infiniburn_overworld',
  )[floor];
  const age = registry.getInt(state, 'age');
  const isStarved = !isEternal && fuelAround(level, odds, x, y, z) === 0;
  const dies =
    (isRainingAt(level, x, y, z) && random.chance(0.2 + 0.03 * age)) ||
    (isStarved
      ? age > 3 || !registry.derive(Geometry.of).isSturdy(floor, UP)
      : age === AGE_MAX && random.int(4) === 0 && odds[floor] === 0);
  if (dies && !isEternal) {
    level.setBlock(x, y, z, AIR, UPDATE_ALL);
    return;
  }
  const older = Math.min(AGE_MAX, age + (random.int(3) >> 1));
  if (older > age) level.setBlock(x, y, z, registry.with(state, 'age', older), UPDATE_CLIENTS);
  if (isStarved) return;
  burnNeighbours(level, x, y, z, age);
  leap(level, x, y, z, age);
}

function placeFire(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  if (level.shapes.survives(level, state, x, y, z)) scheduleFire(level, x, y, z);
  else level.setBlock(x, y, z, AIR, UPDATE_ALL);
}

/** A spark climbs up to two cells, or three land on what lies around. */
function sparkLava(level: ServerLevel, lavaX: number, lavaY: number, lavaZ: number): void {
  if (!level.server.simulation.rules.doFireTick) return;
  const { registry } = level;
  const random = level.mechanics.random('lava');
  const climb = random.int(3);
  for (let spark = 0; climb === 0 && spark < 3; spark++) {
    const x = lavaX + random.int(3) - 1;
    const z = lavaZ + random.int(3) - 1;
    if (isLitByLava(registry.blockOf(level.getBlock(x, lavaY, z))))
      lightFire(level, x, lavaY + 1, z);
  }
  let x = lavaX;
  let z = lavaZ;
  for (let y = lavaY + 1; y <= lavaY + climb; y++) {
    x += random.int(3) - 1;
    z += random.int(3) - 1;
    if (registry.flags[level.getBlock(x, y, z)] & BLOCKS_MOTION) return;
    if (!isEmpty(level, x, y, z)) continue;
    if (
      DIRECTIONS.some((side) => isLitByLava(registry.blockOf(blockBeside(level, x, y, z, side))))
    ) {
      lightFire(level, x, y, z);
      return;
    }
  }
}

export const FIRES: readonly BehaviourRow[] = [
  ['fire', { onPlace: placeFire, onTick: tickFire }],
  ['lava', { onRandomTick: sparkLava }],
];
