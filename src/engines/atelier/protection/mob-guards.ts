import type { Hooks } from '../../../port/hooks.ts';
import type { GuardContext } from './parts.ts';

export function spawnGuard({ zone, parts }: GuardContext): Hooks {
  return {
    allowSpawn: (dimension, { x, z }, reason) =>
      !parts.refusedSpawns.includes(reason) ||
      !zone.contains(dimension, Math.floor(x), Math.floor(z)),
  };
}

export function griefingGuard({ zone, parts }: GuardContext): Hooks {
  const withinReach = zone.widened(parts.endermanMargin);
  return {
    allowGriefing({ dimension }, { type, x, z }) {
      const denied = type === 'minecraft:enderman' ? withinReach : zone;
      return !denied.contains(dimension, Math.floor(x), Math.floor(z));
    },
  };
}
