import type { Random } from '../../port/random.ts';
import { boxOfSize } from '../../voxel/box.ts';
import { InputError } from '../../voxel/input-error.ts';
import { addPos, type BlockPos, formatPos } from '../../voxel/pos.ts';
import { buried, kindOf } from './block-keys.ts';
import type { Blueprint } from './blueprint.ts';
import { type ChunkView, type FeatureChunk, inside } from './chunk.ts';
import { FOUNDATION_DEPTH_MAX, write } from './shapes.ts';
import { Terrain } from './terrain.ts';

export interface SiteRules {
  /** How far the highest ground may be above the lowest. */
  readonly maxSlope: number;
  /** The columns kept clear between the site and the chunk's edge, or a building. */
  readonly margin: number;
  readonly allowNearBuildings: boolean;
}

export interface Footprint {
  readonly width: number;
  readonly depth: number;
}

/** The ground's height, or NaN where there is none or it lies under a fluid. */
function dryGround(chunk: ChunkView, x: number, z: number): number {
  const ground = Terrain.ground(chunk, x, z);
  if (ground === undefined) return Number.NaN;
  for (let y = chunk.top(x, z); y > ground; y--) {
    const block = chunk.getBlock(x, y, z);
    if (kindOf(block) === 'fluid' || block.includes('waterlogged=true')) return Number.NaN;
  }
  return ground;
}

/** The north-west corner of a random site that keeps the rules, at its highest ground. */
function findFlatSite(
  chunk: ChunkView,
  { width, depth }: Footprint,
  { maxSlope, margin, allowNearBuildings }: SiteRules,
  random: Random,
): BlockPos | undefined {
  const corners: number[] = [];
  for (let z = margin; z + depth + margin <= chunk.width; z++) {
    for (let x = margin; x + width + margin <= chunk.width; x++) corners.push(z * chunk.width + x);
  }
  const grounds = new Array<number | undefined>(chunk.width ** 2);
  for (const corner of random.shuffle(corners)) {
    const west = corner % chunk.width;
    const north = (corner - west) / chunk.width;
    let low = Number.POSITIVE_INFINITY;
    let high = Number.NEGATIVE_INFINITY;
    // NaN fails these comparisons too.
    for (let z = north; z < north + depth && high - low <= maxSlope; z++) {
      for (let x = west; x < west + width; x++) {
        const column = z * chunk.width + x;
        grounds[column] ??= dryGround(chunk, x, z);
        low = Math.min(low, grounds[column]);
        high = Math.max(high, grounds[column]);
      }
    }
    if (!(high - low <= maxSlope)) continue;
    const min: BlockPos = [west - margin, low - margin, north - margin];
    const max: BlockPos = [west + width - 1 + margin, chunk.maxY, north + depth - 1 + margin];
    if (allowNearBuildings || !Terrain.nearBuilding(chunk, { min, max }))
      return [west, high, north];
  }
  return undefined;
}

function fits(chunk: ChunkView, { width, height, depth }: Blueprint, corner: BlockPos): boolean {
  const { min, max } = boxOfSize(corner, [width, height, depth]);
  return inside(chunk, ...min) && inside(chunk, ...max);
}

function requireFit(chunk: ChunkView, blueprint: Blueprint, corner: BlockPos): void {
  if (fits(chunk, blueprint, corner)) return;
  throw new InputError(`the blueprint does not fit in the chunk from ${formatPos(corner)}`);
}

/** Returns how many blocks it wrote. */
function place(
  chunk: FeatureChunk,
  blueprint: Blueprint,
  corner: BlockPos,
  airOnly = false,
): number {
  requireFit(chunk, blueprint, corner);
  let written = 0;
  for (const { x, y, z, block } of blueprint.cells) {
    written += write(
      chunk,
      { x: corner[0] + x, y: corner[1] + y, z: corner[2] + z, block },
      airOnly,
    );
  }
  return written;
}

/** Fills in under each block of the bottom layer. Without a `block`, with the ground's own. */
function foundation(
  chunk: FeatureChunk,
  blueprint: Blueprint,
  corner: BlockPos,
  block: string | undefined,
  airOnly = false,
): number {
  requireFit(chunk, blueprint, corner);
  let written = 0;
  for (const cell of blueprint.cells) {
    if (cell.y > 0 || kindOf(cell.block) === 'air') continue;
    const [x, topY, z] = addPos(corner, [cell.x, -1, cell.z]);
    const ground = Terrain.ground(chunk, x, z, topY);
    if (ground === undefined) continue;
    for (let y = topY; y > Math.max(ground, topY - FOUNDATION_DEPTH_MAX); y--) {
      written += write(
        chunk,
        { x, y, z, block: block ?? buried(chunk.getBlock(x, ground, z)) },
        airOnly,
      );
    }
  }
  return written;
}

function naturalFoundation(chunk: FeatureChunk, blueprint: Blueprint, corner: BlockPos): number {
  return foundation(chunk, blueprint, corner, undefined);
}

/** The steps of a `StructureFeature`, for a feature of your own. */
export const Structures = { findFlatSite, fits, place, foundation, naturalFoundation };
