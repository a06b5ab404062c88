import { UPDATE_CLIENTS } from '../../port/level.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { operateSwitch } from './redstone/switches.ts';

/** A right click with an empty hand. False if the block does nothing. */
export function useBlock(level: ServerLevel, x: number, y: number, z: number): boolean {
  const { registry } = level;
  const state = level.getBlock(x, y, z);
  if (registry.select('lever #buttons')[state]) {
    operateSwitch(level, x, y, z, state);
  } else if (registry.select('#doors #trapdoors #fence_gates !iron_*')[state]) {
    level.setBlock(
      x,
      y,
      z,
      registry.with(state, 'open', !registry.is(state, 'open')),
      UPDATE_CLIENTS,
    );
  } else return false;
  return true;
}
