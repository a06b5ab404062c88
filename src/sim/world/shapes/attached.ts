// Blocks that hang on one neighbour: torches, signs, buttons, lanterns, bells, rails and the like.

import { AIR, type StateId } from '../../../voxel/block-state.ts';
import {
  DIRECTION_NAMES,
  type Direction,
  DOWN,
  HORIZONTALS,
  opposite,
  UP,
} from '../../../voxel/direction.ts';
import { blockBeside, facingOf, sameAxis } from '../../../voxel/facing.ts';
import { BLOCKS_MOTION, IS_AIR } from '../../../voxel/flags.ts';
import { Geometry } from '../../../voxel/geometry.ts';
import type { Registry } from '../../../voxel/registry.ts';
import type { ShapeRule } from './rule.ts';

type Holds = (support: StateId, side: Direction) => boolean;

/** Where the block that holds a button, a lever or a bell is. */
export function mountOf(registry: Registry, state: StateId): Direction {
  const mount = registry.get(state, 'face') ?? registry.get(state, 'attachment');
  if (mount === 'floor') return DOWN;
  if (mount === 'ceiling') return UP;
  // A bell faces its wall; everything else faces away from it.
  return mount === 'wall' ? opposite(facingOf(registry, state)) : facingOf(registry, state);
}

function held(blocks: string, by: (state: StateId) => Direction, holds: Holds): ShapeRule {
  return {
    blocks,
    popsOn: by,
    survives(view, state, x, y, z) {
      const direction = by(state);
      return holds(blockBeside(view, x, y, z, direction), opposite(direction));
    },
  };
}

function bellRule(registry: Registry, sturdy: Holds, centre: Holds): ShapeRule {
  const holds: Holds = (support, side) => (side === DOWN ? centre : sturdy)(support, side);
  return {
    blocks: 'bell',
    survives: held('bell', (state) => mountOf(registry, state), holds).survives,
    update(view, state, x, y, z, direction) {
      const isHeld = holds(blockBeside(view, x, y, z, direction), opposite(direction));
      const attachment = registry.get(state, 'attachment');
      const mount = mountOf(registry, state);
      if (attachment === 'double_wall') {
        if (isHeld || !sameAxis(direction, mount)) return state;
        const single = registry.with(state, 'attachment', 'single_wall');
        return registry.with(single, 'facing', DIRECTION_NAMES[opposite(direction)]);
      }
      if (direction === mount) return isHeld ? state : AIR;
      const bridges = attachment === 'single_wall' && direction === opposite(mount) && isHeld;
      return bridges ? registry.with(state, 'attachment', 'double_wall') : state;
    },
  };
}

function railRule(registry: Registry, geometry: Geometry): ShapeRule {
  const slopes = new Map(HORIZONTALS.map((side) => [`ascending_${DIRECTION_NAMES[side]}`, side]));
  return {
    blocks: '#rails',
    survives(view, state, x, y, z) {
      if (!geometry.holdsRim(view.getBlock(x, y - 1, z), UP)) return false;
      const uphill = slopes.get(registry.get(state, 'shape') as string);
      return !uphill || geometry.holdsRim(blockBeside(view, x, y, z, uphill), UP);
    },
  };
}

export function attachedRules(registry: Registry): ShapeRule[] {
  const geometry = registry.derive(Geometry.of);
  const { flags } = registry;
  const isGate = registry.select('#fence_gates');
  const isHangingSign = registry.select('*_hanging_sign');
  const isSoftSolid = registry.select('cobweb bamboo_sapling');
  const isSoulBase = registry.select('#soul_fire_base_blocks');
  const isJungleLog = registry.select('*jungle_log *jungle_wood');
  const shedsSnow = registry.select('ice packed_ice barrier');
  const keepsSnow = registry.select('honey_block soul_sand mud');
  const deepSnow = registry.state('snow[layers=8]');

  const below = (): Direction => DOWN;
  const above = (): Direction => UP;
  const ahead = (state: StateId) => facingOf(registry, state);
  const behind = (state: StateId) => opposite(facingOf(registry, state));
  const sturdy: Holds = (support, side) => geometry.isSturdy(support, side);
  const solid: Holds = (support) =>
    (flags[support] & BLOCKS_MOTION) !== 0 || !!isSoftSolid[support];
  const centre: Holds = (support, side) =>
    side === DOWN
      ? !isGate[support] && (geometry.holdsCentre(support, side) || !!isHangingSign[support])
      : geometry.holdsCentre(support, side);
  const snowBase: Holds = (support) =>
    !shedsSnow[support] &&
    (!!keepsSnow[support] || support === deepSnow || geometry.isFaceFull(support, UP));

  return [
    held('torch soul_torch redstone_torch', below, centre),
    held(
      '*wall_torch ladder tripwire_hook *_wall_fan *_amethyst_bud amethyst_cluster',
      behind,
      sturdy,
    ),
    held('*_wall_sign *_wall_banner', behind, solid),
    held('*_hanging_sign spore_blossom !*_wall_hanging_sign', above, centre),
    held('*_sign #banners *cake !*_hanging_sign', below, solid),
    held('#buttons lever', (state) => mountOf(registry, state), sturdy),
    held('lantern soul_lantern', (state) => (registry.is(state, 'hanging') ? UP : DOWN), centre),
    held('#pressure_plates', below, (state) => geometry.holdsRim(state, UP) || centre(state, UP)),
    held('*_coral *_coral_fan', below, sturdy),
    held('hanging_roots', above, sturdy),
    held('cocoa', ahead, (support) => !!isJungleLog[support]),
    { ...held('*_carpet', below, (support) => !(flags[support] & IS_AIR)), popsOn: 'any' },
    { ...held('snow', below, snowBase), popsOn: 'any' },
    { ...held('soul_fire', below, (support) => !!isSoulBase[support]), popsOn: 'any' },
    bellRule(registry, sturdy, centre),
    railRule(registry, geometry),
  ];
}
