import { UPDATE_CLIENTS } from '../../../port/level.ts';
import type { StateId } from '../../../voxel/block-state.ts';
import { HORIZONTALS, opposite, STEP_X, STEP_Z } from '../../../voxel/direction.ts';
import { CONDUCTS } from '../../../voxel/flags.ts';
import type { BehaviourRow } from '../../world/behaviour.ts';
import type { ServerLevel } from '../../world/server-level.ts';
import { breakIfUnsupported } from '../support.ts';
import { POWER_MAX, powerForWire, updateThroughAll, wirePower } from './signal.ts';

function wantedPower(level: ServerLevel, x: number, y: number, z: number): number {
  const direct = powerForWire(level, x, y, z);
  if (direct === POWER_MAX) return direct;
  const { flags } = level.registry;
  const isCovered = flags[level.getBlock(x, y + 1, z)] & CONDUCTS;
  let carried = 0;
  for (const side of HORIZONTALS) {
    const nextX = x + STEP_X[side];
    const nextZ = z + STEP_Z[side];
    const other = level.getBlock(nextX, y, nextZ);
    carried = Math.max(carried, wirePower(level, other));
    const step = flags[other] & CONDUCTS ? 1 : -1;
    if (step === 1 && isCovered) continue;
    carried = Math.max(carried, wirePower(level, level.getBlock(nextX, y + step, nextZ)));
  }
  return Math.max(direct, carried - 1);
}

function updatePower(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const power = wantedPower(level, x, y, z);
  if (power === wirePower(level, state)) return;
  level.setBlock(x, y, z, level.registry.with(state, 'power', power), UPDATE_CLIENTS);
  level.updates.neighbours(x, y, z);
  updateThroughAll(level, x, y, z);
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
  updateThroughAll(level, x, y, z);
}

export const WIRE: readonly BehaviourRow[] = [
  [
    'redstone_wire',
    {
      onPlace(level, x, y, z, state, before) {
        if (level.registry.blockOf(before) === level.registry.blockOf(state)) return;
        updatePower(level, x, y, z, state);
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
