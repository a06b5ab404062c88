import { withoutNamespace } from '../../voxel/block-state.ts';
import { type Direction, STEP_X, STEP_Y, STEP_Z } from '../../voxel/direction.ts';
import { HOLDS_WATER } from '../../voxel/flags.ts';
import type { BlockPos, Vec3 } from '../../voxel/pos.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { findEntityType } from './entity-types.ts';

const SHOT: ReadonlyMap<string, string> = new Map([
  ['arrow', 'arrow'],
  ['tipped_arrow', 'arrow'],
  ['spectral_arrow', 'spectral_arrow'],
  ['egg', 'egg'],
  ['snowball', 'snowball'],
  ['fire_charge', 'small_fireball'],
]);

const SHOT_SPEED = 1.1;

/** False if the item makes no entity there. A spawn egg is used up even if the spawn is refused. */
export function dispense(
  level: ServerLevel,
  item: string,
  [x, y, z]: BlockPos,
  direction: Direction,
): boolean {
  const name = withoutNamespace(item);
  const feet = { x: x + 0.5, y, z: z + 0.5 };
  const shot = SHOT.get(name);
  if (shot) {
    const lift = shot === 'small_fireball' ? 0 : 0.1;
    const velocity: Vec3 = [
      STEP_X[direction] * SHOT_SPEED,
      (STEP_Y[direction] + lift) * SHOT_SPEED,
      STEP_Z[direction] * SHOT_SPEED,
    ];
    level.entities.add({ type: shot, ...feet, y: y + 0.5, velocity });
    return true;
  }
  const hatched = name.endsWith('_spawn_egg') && findEntityType(name.replace('_spawn_egg', ''));
  if (hatched) {
    level.entities.spawn({ type: hatched.id, ...feet }, 'dispenser');
    return true;
  }
  if (!/_(boat|raft)$/.test(name)) return false;
  const { flags } = level.registry;
  const cells = flags[level.getBlock(x, y, z)] | flags[level.getBlock(x, y - 1, z)];
  if (!(cells & HOLDS_WATER)) return false;
  level.entities.add({ type: name.includes('chest') ? 'chest_boat' : 'boat', ...feet, y: y + 0.5 });
  return true;
}
