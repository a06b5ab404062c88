import { UPDATE_CLIENTS } from '../../../port/level.ts';
import type { StateId } from '../../../voxel/block-state.ts';
import { HORIZONTALS, NORTH, opposite, STEP_X, STEP_Z } from '../../../voxel/direction.ts';
import { CONDUCTS } from '../../../voxel/flags.ts';
import { nearKey } from '../../../voxel/pos.ts';
import type { BehaviourRow } from '../../world/behaviour.ts';
import type { ServerLevel } from '../../world/server-level.ts';
import { breakIfUnsupported } from '../support.ts';
import { POWER_MAX, powerForWire, wirePower } from './signal.ts';

/** A wire whose power is being worked out afresh. `state` comes first, as `route` in a `Round`. */
interface Strand {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly state: StateId;
  power: number;
}

/** By `nearKey`. */
type Strands = Map<number, Strand>;

/** The best that the wires around offer, taking those in `strands` at their new power. */
function carriedPower(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  strands?: Strands,
): number {
  const { flags } = level.registry;
  let best = 0;
  for (let side = NORTH; side < 6; side++) {
    const nextX = x + STEP_X[side];
    const nextZ = z + STEP_Z[side];
    const beside = level.getBlock(nextX, y, nextZ);
    const climbs = flags[beside] & CONDUCTS;
    if (climbs && flags[level.getBlock(x, y + 1, z)] & CONDUCTS) continue;
    const nextY = climbs ? y + 1 : wirePower(level, beside) > 0 ? y : y - 1;
    const power = wirePower(level, level.getBlock(nextX, nextY, nextZ));
    if (power > 0)
      best = Math.max(best, strands?.get(nearKey(nextX, nextY, nextZ))?.power ?? power);
  }
  return best - 1;
}

/** A wire, and all the weaker ones that may be living off it. */
function dependants(level: ServerLevel, first: Strand): Strands {
  const strands: Strands = new Map().set(nearKey(first.x, first.y, first.z), first);
  for (const strand of strands.values()) {
    const fed = wirePower(level, strand.state);
    for (let side = NORTH; side < 6; side++) {
      const x = strand.x + STEP_X[side];
      const z = strand.z + STEP_Z[side];
      for (let y = strand.y - 1; y <= strand.y + 1; y++) {
        const state = level.getBlock(x, y, z);
        const power = wirePower(level, state);
        if (power === 0 || power >= fed || strands.has(nearKey(x, y, z))) continue;
        strands.set(nearKey(x, y, z), { state, x, y, z, power: powerForWire(level, x, y, z) });
      }
    }
  }
  return strands;
}

/**
 * In the game, wires that lose their source feed each other while they fade a level at a time. This
 * goes straight to where that ends, within the same tick.
 */
function fade(level: ServerLevel, first: Strand): Iterable<Strand> {
  const strands = dependants(level, first);
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const strand of strands.values()) {
      const carried = carriedPower(level, strand.x, strand.y, strand.z, strands);
      if (carried <= strand.power) continue;
      strand.power = carried;
      isSettled = false;
    }
  }
  return strands.values();
}

function updatePower(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const direct = powerForWire(level, x, y, z);
  const wanted = direct === POWER_MAX ? direct : Math.max(direct, carriedPower(level, x, y, z));
  const held = wirePower(level, state);
  if (wanted === held) return;
  const strands =
    wanted > held
      ? [{ state, x, y, z, power: wanted }]
      : fade(level, { state, x, y, z, power: direct });
  // Wire is only ever reached by an update, so these updates wait until all of it is written.
  for (const { x, y, z, state, power } of strands) {
    const next = level.registry.with(state, 'power', power);
    if (level.setBlock(x, y, z, next, UPDATE_CLIENTS)) level.updates.neighboursTwoDeep(x, y, z);
  }
}

/** Wire a step up or down is no neighbour, but joins this one all the same. */
function updateSurroundings(level: ServerLevel, x: number, y: number, z: number): void {
  const isWire = level.registry.select('redstone_wire');
  for (const side of HORIZONTALS) {
    const nextX = x + STEP_X[side];
    const nextZ = z + STEP_Z[side];
    for (const nextY of [y - 1, y + 1]) {
      const other = level.getBlock(nextX, nextY, nextZ);
      if (!isWire[other]) continue;
      const shaped = level.shapes.update(level, other, nextX, nextY, nextZ, opposite(side));
      level.setBlock(nextX, nextY, nextZ, shaped, UPDATE_CLIENTS);
    }
  }
  level.updates.neighboursTwoDeep(x, y, z);
}

export const WIRE: readonly BehaviourRow[] = [
  [
    'redstone_wire',
    {
      onPlace(level, x, y, z, state, before) {
        if (level.registry.blockOf(before) === level.registry.blockOf(state)) return;
        level.updates.recheck(x, y, z);
        updateSurroundings(level, x, y, z);
      },
      onRemove(level, x, y, z, state, after) {
        if (level.registry.blockOf(after) === level.registry.blockOf(state)) return;
        updateSurroundings(level, x, y, z);
      },
      onNeighbourChange(level, x, y, z, state) {
        if (!breakIfUnsupported(level, x, y, z, state)) updatePower(level, x, y, z, state);
      },
    },
  ],
];
