import { AIR_KEY } from '../../formats/blueprint/drawing.ts';
import { type Box, boxBetween, forEachCell } from '../../voxel/box.ts';
import { InputError } from '../../voxel/input-error.ts';
import { addPos, type BlockPos, subtractPos, type Vec3 } from '../../voxel/pos.ts';
import { kindOf } from './block-keys.ts';
import type { BlueprintCell } from './blueprint.ts';
import { type FeatureChunk, inside } from './chunk.ts';
import { clip } from './terrain.ts';

export const FOUNDATION_DEPTH_MAX = 24;

export interface Brush {
  readonly block: string;
  /** Write only where there is air. */
  readonly airOnly?: boolean;
}

/** Returns 1 if it wrote the cell, and 0 if not. */
export function write(
  chunk: FeatureChunk,
  { x, y, z, block }: BlueprintCell,
  airOnly = false,
): number {
  if (airOnly && kindOf(chunk.getBlock(x, y, z)) !== 'air') return 0;
  chunk.setBlock(x, y, z, block);
  return 1;
}

/** Writes what `blockAt` gives for each cell of the box that is in the chunk, and counts them. */
function fill(
  chunk: FeatureChunk,
  bounds: Box,
  airOnly: boolean | undefined,
  blockAt: (x: number, y: number, z: number) => string | undefined,
): number {
  const clipped = clip(chunk, bounds);
  if (!clipped) return 0;
  let written = 0;
  forEachCell(clipped, (x, y, z) => {
    const block = blockAt(x, y, z);
    if (block !== undefined) written += write(chunk, { x, y, z, block }, airOnly);
  });
  return written;
}

function box(chunk: FeatureChunk, from: BlockPos, to: BlockPos, brush: Brush): number {
  return fill(chunk, boxBetween(from, to), brush.airOnly, () => brush.block);
}

/** Six sides with air within. The air counts as written. */
function hollowBox(chunk: FeatureChunk, from: BlockPos, to: BlockPos, brush: Brush): number {
  return fill(chunk, boxBetween(from, to), brush.airOnly, (...pos) =>
    pos.some((value, axis) => value === from[axis] || value === to[axis]) ? brush.block : AIR_KEY,
  );
}

/** The whole cells that a radius reaches. */
function reachOf(radius: number): number {
  if (radius >= 0) return Math.floor(radius);
  throw new InputError(`a radius is 0 or more, not ${radius}`);
}

/** An offset's share of the way to the surface, squared. A radius of 0 leaves one slice. */
function share(offset: number, radius: number): number {
  return offset === 0 ? 0 : (offset / radius) ** 2;
}

/** Keeps a cell that lies exactly on the surface, whichever way its shares were rounded. */
const SURFACE = 1 + 1e-9;

function ellipsoid(chunk: FeatureChunk, centre: BlockPos, radii: Vec3, brush: Brush): number {
  const reach: BlockPos = [reachOf(radii[0]), reachOf(radii[1]), reachOf(radii[2])];
  const bounds = { min: subtractPos(centre, reach), max: addPos(centre, reach) };
  return fill(chunk, bounds, brush.airOnly, (...pos) => {
    const distance = pos.reduce((sum, at, axis) => sum + share(at - centre[axis], radii[axis]), 0);
    return distance <= SURFACE ? brush.block : undefined;
  });
}

/** Upright, from the height of `base` to `toY`. */
function cylinder(
  chunk: FeatureChunk,
  base: BlockPos,
  toY: number,
  radius: number,
  brush: Brush,
): number {
  const [centreX, fromY, centreZ] = base;
  const reach = reachOf(radius);
  const bounds = boxBetween(
    [centreX - reach, fromY, centreZ - reach],
    [centreX + reach, toY, centreZ + reach],
  );
  return fill(chunk, bounds, brush.airOnly, (x, _y, z) =>
    (x - centreX) ** 2 + (z - centreZ) ** 2 <= radius ** 2 ? brush.block : undefined,
  );
}

/** A pillar from `top` down to the first solid block, through air, fluid and plants. */
function foundation(chunk: FeatureChunk, top: BlockPos, brush: Brush): number {
  const [x, topY, z] = top;
  let written = 0;
  for (let y = topY; y > topY - FOUNDATION_DEPTH_MAX; y--) {
    if (!inside(chunk, x, y, z)) continue;
    if (!['air', 'fluid', 'plant'].includes(kindOf(chunk.getBlock(x, y, z)))) break;
    written += write(chunk, { x, y, z, block: brush.block }, brush.airOnly);
  }
  return written;
}

/** Removes the plant that stands on a block, however tall it is. */
function clearPlantAbove(chunk: FeatureChunk, [x, groundY, z]: BlockPos): number {
  let y = groundY + 1;
  while (inside(chunk, x, y, z) && kindOf(chunk.getBlock(x, y, z)) === 'plant') {
    chunk.setBlock(x, y++, z, AIR_KEY);
  }
  return y - groundY - 1;
}

/** Each passes over cells beyond the chunk, and returns how many blocks it wrote. */
export const Shapes = { box, hollowBox, ellipsoid, cylinder, foundation, clearPlantAbove };
