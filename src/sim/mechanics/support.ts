import type { StateId } from '../../voxel/block-state.ts';
import type { ServerLevel } from '../world/server-level.ts';

/** Breaks a block that has lost its support. True if it had. */
export function breakIfUnsupported(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  state: StateId,
): boolean {
  if (level.shapes.survives(level, state, x, y, z)) return false;
  level.destroyBlock(x, y, z, true);
  return true;
}

/** Some blocks notice a lost support at once, but react a tick later. */
export function tickIfUnsupported(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  state: StateId,
): void {
  if (!level.shapes.survives(level, state, x, y, z)) level.scheduleTick(x, y, z, 1);
}
