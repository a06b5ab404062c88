// Plants that grow in columns. They break a tick after losing their support, not at once.

import {
  DIRECTION_NAMES,
  type Direction,
  DOWN,
  HORIZONTALS,
  opposite,
  STEP_X,
  STEP_Z,
  UP,
} from '../../../voxel/direction.ts';
import { blockBeside } from '../../../voxel/facing.ts';
import { BLOCKS_MOTION, HOLDS_LAVA, HOLDS_WATER, IS_AIR, IS_LIQUID } from '../../../voxel/flags.ts';
import { Geometry } from '../../../voxel/geometry.ts';
import type { Registry } from '../../../voxel/registry.ts';
import type { ShapeRule } from './rule.ts';

/** A plant whose tip and stem are two blocks, which turn into each other. */
function stalk(registry: Registry, tipName: string, growth: Direction): ShapeRule {
  const geometry = registry.derive(Geometry.of);
  const tip = registry.block(tipName);
  const stem = registry.block(`${tipName}_plant`);
  const blocks = `${tip.shortName} ${stem.shortName}`;
  const isPart = registry.select(blocks);
  return {
    blocks,
    survives(view, _state, x, y, z) {
      const root = blockBeside(view, x, y, z, opposite(growth));
      return isPart[root] === 1 || geometry.isSturdy(root, growth);
    },
    update(view, state, x, y, z, direction) {
      if (direction !== growth) return state;
      const wanted = isPart[blockBeside(view, x, y, z, growth)] ? stem : tip;
      if (registry.blockOf(state) === wanted) return state;
      const next = wanted.defaultState;
      return registry.is(state, 'berries') ? registry.with(next, 'berries', true) : next;
    },
  };
}

function cactus(registry: Registry): ShapeRule {
  const { flags } = registry;
  const isGround = registry.select('#sand cactus');
  return {
    blocks: 'cactus',
    survives: (view, _state, x, y, z) =>
      isGround[view.getBlock(x, y - 1, z)] === 1 &&
      !(flags[view.getBlock(x, y + 1, z)] & IS_LIQUID) &&
      HORIZONTALS.every(
        (side) => !(flags[blockBeside(view, x, y, z, side)] & (BLOCKS_MOTION | HOLDS_LAVA)),
      ),
  };
}

function sugarCane(registry: Registry): ShapeRule {
  const { flags, blockIds } = registry;
  const isGround = registry.select('#sand #dirt');
  return {
    blocks: 'sugar_cane',
    survives(view, state, x, y, z) {
      const below = view.getBlock(x, y - 1, z);
      if (blockIds[below] === blockIds[state]) return true;
      if (!isGround[below]) return false;
      return HORIZONTALS.some((side) => flags[blockBeside(view, x, y - 1, z, side)] & HOLDS_WATER);
    },
  };
}

function chorus(registry: Registry): ShapeRule {
  const { flags } = registry;
  const isPlant = registry.select('chorus_plant');
  const isPart = registry.select('chorus_plant chorus_flower');
  const isRoot = registry.select('chorus_plant end_stone');
  return {
    blocks: 'chorus_plant chorus_flower',
    survives(view, state, x, y, z) {
      const below = view.getBlock(x, y - 1, z);
      if (isRoot[below]) return true;
      const branches = HORIZONTALS.filter((side) => isPlant[blockBeside(view, x, y, z, side)]);
      if (!isPlant[state]) return (flags[below] & IS_AIR) !== 0 && branches.length === 1;
      return branches.some(
        (side) => isRoot[view.getBlock(x + STEP_X[side], y - 1, z + STEP_Z[side])],
      );
    },
    update(view, state, x, y, z, direction) {
      if (!isPlant[state]) return state;
      const other = blockBeside(view, x, y, z, direction);
      const joins = isPart[other] === 1 || (direction === DOWN && isRoot[other] === 1);
      return registry.with(state, DIRECTION_NAMES[direction], joins);
    },
  };
}

export function stalkRules(registry: Registry): ShapeRule[] {
  return [
    stalk(registry, 'kelp', UP),
    stalk(registry, 'twisting_vines', UP),
    stalk(registry, 'weeping_vines', DOWN),
    stalk(registry, 'cave_vines', DOWN),
    cactus(registry),
    sugarCane(registry),
    chorus(registry),
  ];
}
