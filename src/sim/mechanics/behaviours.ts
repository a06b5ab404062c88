import type { Registry } from '../../voxel/registry.ts';
import type { Behaviour } from '../world/behaviour.ts';

/** By block id. */
export function behavioursOf(registry: Registry): (Behaviour | undefined)[] {
  return registry.blocks.map(() => undefined);
}
