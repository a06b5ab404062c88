import { UPDATE_ALL, UPDATE_CLIENTS } from '../../../port/level.ts';
import type { StateId } from '../../../voxel/block-state.ts';
import { UP } from '../../../voxel/direction.ts';
import { HOLDS_WATER } from '../../../voxel/flags.ts';
import type { BehaviourRow } from '../../world/behaviour.ts';
import type { ServerLevel } from '../../world/server-level.ts';
import { isRainingAt } from '../fire.ts';
import { tickIfUnsupported } from '../support.ts';

const WATER_RANGE = 4;
const WET = 7;

export function turnToDirt(level: ServerLevel, x: number, y: number, z: number): void {
  level.setBlock(x, y, z, level.registry.state('dirt'), UPDATE_ALL);
}

function isNearWater(level: ServerLevel, x: number, y: number, z: number): boolean {
  const { flags } = level.registry;
  for (let nearZ = z - WATER_RANGE; nearZ <= z + WATER_RANGE; nearZ++) {
    for (let nearX = x - WATER_RANGE; nearX <= x + WATER_RANGE; nearX++) {
      const held =
        flags[level.getBlock(nearX, y, nearZ)] | flags[level.getBlock(nearX, y + 1, nearZ)];
      if (held & HOLDS_WATER) return true;
    }
  }
  return false;
}

function dryOrSoak(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const { registry } = level;
  const isWatered = isNearWater(level, x, y, z) || isRainingAt(level, x, y + 1, z);
  const moisture = isWatered ? WET : registry.getInt(state, 'moisture') - 1;
  if (moisture >= 0) {
    level.setBlock(x, y, z, registry.with(state, 'moisture', moisture), UPDATE_CLIENTS);
  } else if (!registry.select('#maintains_farmland')[level.getBlock(x, y + 1, z)]) {
    turnToDirt(level, x, y, z);
  }
}

function revertIfCovered(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  state: StateId,
): void {
  if (!level.shapes.survives(level, state, x, y, z)) turnToDirt(level, x, y, z);
}

export const FARMLAND: readonly BehaviourRow[] = [
  [
    'farmland dirt_path',
    {
      onShapeUpdate(level, x, y, z, state, from) {
        if (from === UP) tickIfUnsupported(level, x, y, z, state);
      },
      onTick: revertIfCovered,
    },
  ],
  ['farmland', { onRandomTick: dryOrSoak }],
];
