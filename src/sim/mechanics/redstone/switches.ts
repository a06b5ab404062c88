// Levers, buttons and pressure plates.

import { UPDATE_ALL } from '../../../port/level.ts';
import type { StateId } from '../../../voxel/block-state.ts';
import { DOWN } from '../../../voxel/direction.ts';
import type { BehaviourRow } from '../../world/behaviour.ts';
import type { ServerLevel } from '../../world/server-level.ts';
import { mountOf } from '../../world/shapes/attached.ts';
import { POWER_MAX, updateThrough } from './signal.ts';

const STONE = 'stone_* polished_blackstone_*';

function updateMount(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const { registry } = level;
  updateThrough(level, x, y, z, registry.get(state, 'face') ? mountOf(registry, state) : DOWN);
}

function setPowered(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  state: StateId,
  on: boolean,
) {
  level.setBlock(x, y, z, level.registry.with(state, 'powered', on), UPDATE_ALL);
}

/** Flips a lever or presses a button. */
export function operateSwitch(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  state: StateId,
): void {
  const { registry } = level;
  const isOn = registry.is(state, 'powered');
  if (registry.blockOf(state).shortName === 'lever') {
    setPowered(level, x, y, z, state, !isOn);
  } else if (!isOn) {
    setPowered(level, x, y, z, state, true);
    level.scheduleTick(x, y, z, registry.select(STONE)[state] ? 20 : 30);
  }
}

function playersInCell(level: ServerLevel, x: number, y: number, z: number): number {
  return level.server.players.all.filter(
    (player) =>
      player.level === level &&
      player.gameMode !== 'spectator' &&
      [x, y, z].every((cell, axis) => Math.floor(player.position[axis]) === cell),
  ).length;
}

function weighPlate(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const { registry } = level;
  const livingOnly = registry.select(STONE)[state] === 1;
  const load = level.entities.countInCell(x, y, z, livingOnly) + playersInCell(level, x, y, z);
  const isWeighted = registry.get(state, 'power') !== undefined;
  if (isWeighted) {
    const perLevel = registry.blockOf(state).shortName.startsWith('heavy') ? 10 : 1;
    const power = Math.min(POWER_MAX, Math.ceil(load / perLevel));
    level.setBlock(x, y, z, registry.with(state, 'power', power), UPDATE_ALL);
  } else {
    setPowered(level, x, y, z, state, load > 0);
  }
  if (load > 0) level.scheduleTick(x, y, z, isWeighted ? 10 : 20);
}

/** For an entity or a player who is in that cell. Any block but a plate ignores it. */
export function pressPlate(level: ServerLevel, x: number, y: number, z: number): void {
  const { registry } = level;
  const state = level.getBlock(x, y, z);
  const isUp = state === registry.blockOf(state).defaultState;
  if (isUp && registry.select('#pressure_plates')[state]) weighPlate(level, x, y, z, state);
}

export const SWITCHES: readonly BehaviourRow[] = [
  ['lever #buttons #pressure_plates', { onPlace: updateMount, onRemove: updateMount }],
  ['#buttons', { onTick: (level, x, y, z, state) => setPowered(level, x, y, z, state, false) }],
  ['#pressure_plates', { onTick: weighPlate }],
];
