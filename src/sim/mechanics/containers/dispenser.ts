import { UPDATE_CLIENTS } from '../../../port/level.ts';
import { type StateId, withoutNamespace } from '../../../voxel/block-state.ts';
import { type Direction, relative } from '../../../voxel/direction.ts';
import { facingOf } from '../../../voxel/facing.ts';
import type { BlockPos } from '../../../voxel/pos.ts';
import type { BehaviourRow } from '../../world/behaviour.ts';
import type { ServerLevel } from '../../world/server-level.ts';
import { lightFire } from '../fire.ts';
import { emptyBucket, fillBucket } from '../fluids/buckets.ts';
import { applyBoneMeal } from '../plants/bone-meal.ts';
import { isPowered } from '../redstone/signal.ts';
import { FUSE_TICKS, isTnt, primeTnt } from '../tnt.ts';
import { Inventory } from './inventory.ts';

const DELAY = 4;

/** What became of an item: it stays, is used up, is thrown out, or turns into another. */
type Outcome = 'kept' | 'spent' | 'thrown' | { readonly becomes: string };

function useItem(
  level: ServerLevel,
  item: string,
  [x, y, z]: BlockPos,
  facing: Direction,
): Outcome {
  const name = withoutNamespace(item);
  switch (name) {
    case 'water_bucket':
    case 'lava_bucket': {
      const isPoured = emptyBucket(level, x, y, z, name === 'water_bucket' ? 'water' : 'lava');
      return isPoured ? { becomes: 'minecraft:bucket' } : 'thrown';
    }
    case 'bucket': {
      const liquid = fillBucket(level, x, y, z);
      return liquid ? { becomes: `minecraft:${liquid}_bucket` } : 'thrown';
    }
    case 'flint_and_steel':
      if (isTnt(level, level.getBlock(x, y, z))) primeTnt(level, x, y, z);
      else lightFire(level, x, y, z);
      return 'kept';
    case 'bone_meal':
      return applyBoneMeal(level, x, y, z) ? 'spent' : 'kept';
    case 'tnt':
      level.entities.addPrimedTnt(x, y, z, FUSE_TICKS);
      return 'spent';
    default:
      return level.entities.dispense(item, x, y, z, facing) ? 'spent' : 'thrown';
  }
}

function fire(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const [inventory] = Inventory.at(level, [x, y, z]);
  const { slots } = inventory;
  if (slots.length === 0) return;
  const stack = level.mechanics.random('dispensers').pick(slots);
  const facing = facingOf(level.registry, state);
  const ahead = relative([x, y, z], facing);
  const isDropper = level.registry.blockOf(state).shortName === 'dropper';
  const targets = isDropper ? Inventory.at(level, ahead) : [];
  if (targets.length > 0) {
    inventory.giveOne(stack, targets);
    return;
  }
  const outcome = isDropper ? 'thrown' : useItem(level, stack.item, ahead, facing);
  if (outcome === 'kept') return;
  inventory.removeOne(stack);
  if (outcome === 'spent') return;
  const result = { item: outcome === 'thrown' ? stack.item : outcome.becomes, count: 1 };
  if (outcome === 'thrown' || inventory.insert(result) === 0) {
    const [aheadX, aheadY, aheadZ] = ahead;
    level.entities.add({
      type: 'minecraft:item',
      x: aheadX + 0.5,
      y: aheadY,
      z: aheadZ + 0.5,
      stack: result,
    });
  }
}

function checkPower(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const isOn = isPowered(level, x, y, z) || isPowered(level, x, y + 1, z);
  if (isOn === level.registry.is(state, 'triggered')) return;
  if (isOn) level.scheduleTick(x, y, z, DELAY);
  level.setBlock(x, y, z, level.registry.with(state, 'triggered', isOn), UPDATE_CLIENTS);
}

export const DISPENSERS: readonly BehaviourRow[] = [
  ['dispenser dropper', { onNeighbourChange: checkPower, onTick: fire }],
];
