import type { Vec3 } from '../../voxel/pos.ts';
import type { ServerLevel } from '../world/server-level.ts';

/** True stops the walk. */
type Visit = (x: number, y: number, z: number) => boolean;

function firstCrossing(from: number, length: number): number {
  if (length === 0) return Number.POSITIVE_INFINITY;
  return (Math.floor(from) + (length > 0 ? 1 : 0) - from) / length;
}

/** Visits the cells that a line passes. Returns the share of it at which it was stopped, or -1. */
export function walkLine(from: Vec3, to: Vec3, visit: Visit): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const dz = to[2] - from[2];
  let x = Math.floor(from[0]) | 0;
  let y = Math.floor(from[1]) | 0;
  let z = Math.floor(from[2]) | 0;
  let nextX = firstCrossing(from[0], dx);
  let nextY = firstCrossing(from[1], dy);
  let nextZ = firstCrossing(from[2], dz);
  for (let share = 0; share < 1; ) {
    if (visit(x, y, z)) return share;
    share = Math.min(nextX, nextY, nextZ);
    if (share === nextX) {
      x += dx > 0 ? 1 : -1;
      nextX += 1 / Math.abs(dx);
    } else if (share === nextY) {
      y += dy > 0 ? 1 : -1;
      nextY += 1 / Math.abs(dy);
    } else {
      z += dz > 0 ? 1 : -1;
      nextZ += 1 / Math.abs(dz);
    }
  }
  return -1;
}

/** A cell stops a line if its block reaches at least halfway up. */
export function blocksSight(level: ServerLevel): Visit {
  const { surfaces } = level.entities;
  return (x, y, z) => surfaces.top(level.getBlock(x, y, z)) >= 0.5;
}
