// Every villager is a farmer.

import { UPDATE_ALL } from '../../../port/level.ts';
import { AIR } from '../../../voxel/block-state.ts';
import type { Registry } from '../../../voxel/registry.ts';
import { applyBoneMeal } from '../../mechanics/plants/bone-meal.ts';
import { stagesLeft } from '../../mechanics/plants/crops.ts';
import { useBlock } from '../../mechanics/use.ts';
import { type Brain, defineBrain } from '../brain.ts';
import type { ServerEntity } from '../entity.ts';
import { mayGrief } from '../griefing.ts';
import { findBlock, markStates } from '../reach.ts';
import { doorAt } from './doors.ts';
import { pickUpItem, roam } from './roaming.ts';

const CROPS = 'wheat carrots potatoes beetroots';
const WORK_TICKS = 40;

function ripeCrops(registry: Registry): Uint8Array {
  return markStates(registry, CROPS, (state) => stagesLeft(registry, state) === 0);
}

function growingCrops(registry: Registry): Uint8Array {
  return markStates(registry, CROPS, (state) => stagesLeft(registry, state) > 0);
}

/** Breaks one ripe crop beside it and sows the same again. */
export function harvest(farmer: ServerEntity): void {
  const { level } = farmer;
  const cell = findBlock(farmer, 1, level.registry.derive(ripeCrops));
  if (!cell || !mayGrief(farmer)) return;
  const seedling = level.registry.blockOf(level.getBlock(...cell)).defaultState;
  level.destroyBlock(...cell, true);
  if (level.getBlock(...cell) === AIR && level.shapes.survives(level, seedling, ...cell)) {
    level.setBlock(...cell, seedling, UPDATE_ALL);
  }
}

/** The game asks no griefing check here. */
export function spreadBoneMeal(farmer: ServerEntity): void {
  const { level, stack } = farmer;
  const cell = findBlock(farmer, 1, level.registry.derive(growingCrops));
  if (!cell) return;
  applyBoneMeal(level, ...cell);
  farmer.stack = stack && stack.count > 1 ? { ...stack, count: stack.count - 1 } : undefined;
  farmer.chunk.dirty = true;
}

function shutDoorBehind(villager: ServerEntity): void {
  const { target, level } = villager;
  if (!target) return;
  if (Math.abs(villager.cellX - target[0]) + Math.abs(villager.cellZ - target[2]) < 2) return;
  villager.target = undefined;
  const door = doorAt(villager, target[0], target[2], true);
  if (door) useBlock(level, ...door);
}

export const VILLAGER: Brain = defineBrain({
  proceed: shutDoorBehind,
  onBump(villager, x, z) {
    const door = doorAt(villager, x, z, false);
    if (!door) return;
    useBlock(villager.level, ...door);
    villager.target = door;
  },
  think(villager) {
    if (villager.age % WORK_TICKS < 2) {
      pickUpItem(villager, 'minecraft:bone_meal');
      harvest(villager);
      if (villager.stack) spreadBoneMeal(villager);
    }
    roam(villager);
  },
});
