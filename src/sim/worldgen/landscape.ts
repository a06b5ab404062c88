// Heights and biomes are pure functions of the seed and the column, so no order of generation can
// change them. They do not resemble the game's.

import { OVERWORLD } from '../../port/level.ts';
import type { Terrain } from '../../port/worldgen.ts';
import { type Columns, widenColumns } from '../../voxel/box.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { FLAT_SURFACE_Y } from './flat.ts';
import type { Column, WorldgenOptions } from './worldgen-options.ts';

export const SEA_LEVEL = 62;
const PLAINS = 'minecraft:plains';
export const FOREST = 'minecraft:forest';
export const DESERT = 'minecraft:desert';
const OCEAN = 'minecraft:ocean';
const GREAT_PLAINS = 'isekaiexpansion:great_plains';

const REGION_SIZE = 512;
/** The ground around the origin is level, so that steps can name positions on it. */
const SPAWN_RADIUS = 192;
/** The width of the slope from level ground to the hills. */
const BLEND = 48;
const WORLD_TREE_RADIUS = 24;

interface Circle {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
}

function regionOf(coordinate: number): number {
  return Math.round(coordinate / REGION_SIZE);
}

function distancePast({ x, z, radius }: Circle, fromX: number, fromZ: number): number {
  return Math.sqrt((fromX - x) ** 2 + (fromZ - z) ** 2) - radius;
}

export class Landscape implements Terrain {
  readonly isFlat: boolean;
  readonly plainsRadius: number;
  readonly worldTree: Columns | undefined;
  private readonly options: WorldgenOptions;
  private readonly reserved: Circle[] = [];
  private seed = 0;

  constructor(private readonly level: ServerLevel) {
    const { worldgen, seed } = level.server.simulation.options;
    this.options = worldgen;
    this.isFlat = worldgen.terrain === 'flat' || level.dimension !== OVERWORLD;
    this.plainsRadius = worldgen.plainsRadius;
    if (this.isFlat) return;
    for (let i = 0; i < seed.length; i++) this.seed = this.hash(i, seed.charCodeAt(i), 0);
    const [x, z] = worldgen.worldTree ?? this.regionCentre(...this.worldTreeRegion());
    this.worldTree = widenColumns({ minX: x, minZ: z, maxX: x, maxZ: z }, WORLD_TREE_RADIUS);
    this.reservePlains(x, z, WORLD_TREE_RADIUS * 2);
  }

  plainsCentres(ring: number): BlockPos[] {
    const centres: BlockPos[] = [];
    for (let regionZ = -ring; regionZ <= ring && !this.isFlat; regionZ++) {
      const stride = Math.abs(regionZ) === ring ? 1 : 2 * ring;
      for (let regionX = -ring; regionX <= ring; regionX += stride) {
        for (const [x, z] of this.plainsIn(regionX, regionZ)) centres.push([x, FLAT_SURFACE_Y, z]);
      }
    }
    return centres;
  }

  reservePlains(x: number, z: number, radius: number): void {
    this.reserved.push({ x, z, radius });
  }

  isExplored(chunkX: number, chunkZ: number): boolean {
    return this.level.saver.storage.peek(chunkX, chunkZ) !== undefined;
  }

  /** A whole number from 0 to 2^30 - 1. */
  hash(x: number, z: number, salt: number): number {
    let bits = Math.imul(this.seed ^ Math.imul(x, 0x2c1b3c6d), 0x9e3779b1) + salt;
    bits = Math.imul(bits ^ (bits >>> 15) ^ Math.imul(z, 0x297a2d39), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 2;
  }

  biome(x: number, z: number): string {
    if (this.isFlat) return this.options.flatBiome?.(x, z) ?? PLAINS;
    const plains = this.plainsNear(x, z);
    if (plains.some((circle) => distancePast(circle, x, z) <= 0)) return GREAT_PLAINS;
    if (this.heightAmong(plains, x, z) < SEA_LEVEL) return OCEAN;
    const wetness = this.noise(x, z, 7, 3);
    if (wetness < -0.45 && Math.max(Math.abs(x), Math.abs(z)) > SPAWN_RADIUS) return DESERT;
    return wetness > 0.1 ? FOREST : PLAINS;
  }

  height(x: number, z: number): number {
    return this.isFlat ? FLAT_SURFACE_Y : this.heightAmong(this.plainsNear(x, z), x, z);
  }

  /** The top of the ground in each of a chunk's columns, by z and then x. */
  heights(chunkX: number, chunkZ: number): number[] {
    const heights: number[] = new Array(256).fill(FLAT_SURFACE_Y);
    if (this.isFlat) return heights;
    const plains = this.plainsNear(chunkX * 16 + 8, chunkZ * 16 + 8);
    for (let i = 0; i < 256; i++) {
      heights[i] = this.heightAmong(plains, chunkX * 16 + (i & 15), chunkZ * 16 + (i >> 4));
    }
    return heights;
  }

  private heightAmong(plains: readonly Circle[], x: number, z: number): number {
    let past = Math.max(Math.abs(x), Math.abs(z)) - SPAWN_RADIUS;
    for (const circle of plains) past = Math.min(past, distancePast(circle, x, z));
    if (past <= 0) return FLAT_SURFACE_Y;
    const hills = 5 + 18 * this.noise(x, z, 7, 1) + 5 * this.noise(x, z, 4, 2);
    return (FLAT_SURFACE_Y + Math.round(hills * Math.min(1, past / BLEND))) | 0;
  }

  /** From -1 to 1, smooth over 2^scale blocks. */
  private noise(x: number, z: number, scale: number, salt: number): number {
    const cellX = x >> scale;
    const cellZ = z >> scale;
    const alongX = x / (1 << scale) - cellX;
    const alongZ = z / (1 << scale) - cellZ;
    const north =
      this.hash(cellX, cellZ, salt) * (1 - alongX) + this.hash(cellX + 1, cellZ, salt) * alongX;
    const south =
      this.hash(cellX, cellZ + 1, salt) * (1 - alongX) +
      this.hash(cellX + 1, cellZ + 1, salt) * alongX;
    return (north * (1 - alongZ) + south * alongZ) / 2 ** 29 - 1;
  }

  /** The level circles that may matter within a chunk of this column. */
  private plainsNear(x: number, z: number): Circle[] {
    const reach = BLEND + 16;
    const near = this.reserved.filter((circle) => distancePast(circle, x, z) < reach);
    const radius = this.plainsRadius;
    const span = radius + reach;
    for (let regionZ = regionOf(z - span); regionZ <= regionOf(z + span); regionZ++) {
      for (let regionX = regionOf(x - span); regionX <= regionOf(x + span); regionX++) {
        for (const centre of this.plainsIn(regionX, regionZ)) {
          const circle = { x: centre[0], z: centre[1], radius };
          if (distancePast(circle, x, z) < reach) near.push(circle);
        }
      }
    }
    return near;
  }

  private plainsIn(regionX: number, regionZ: number): Column[] {
    const stated = this.options.plainsCentres;
    if (stated)
      return stated.filter(([x, z]) => regionOf(x) === regionX && regionOf(z) === regionZ);
    const [treeX, treeZ] = this.worldTreeRegion();
    const holdsTree = regionX === treeX && regionZ === treeZ;
    const isSpawn = regionX === 0 && regionZ === 0;
    const isPlains = holdsTree || (!isSpawn && this.hash(regionX, regionZ, 4) % 3 === 0);
    return isPlains ? [this.regionCentre(regionX, regionZ)] : [];
  }

  private worldTreeRegion(): Column {
    const bits = this.hash(0, 0, 5);
    return [bits & 1 ? 1 : -1, ((bits >> 1) % 3) - 1];
  }

  private regionCentre(regionX: number, regionZ: number): Column {
    const bits = this.hash(regionX, regionZ, 6);
    return [
      regionX * REGION_SIZE + (bits & 127) - 64,
      regionZ * REGION_SIZE + ((bits >> 7) & 127) - 64,
    ];
  }
}
