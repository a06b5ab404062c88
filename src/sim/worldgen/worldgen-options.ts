import type { Entity } from '../../port/entity.ts';
import type { Feature } from '../../port/worldgen.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import type { ChunkCells } from '../world/chunk-cells.ts';
import type { ServerLevel } from '../world/server-level.ts';

export type Column = readonly [x: number, z: number];

export const WORKERS_MAX = 16;

/** Apart from `workers` and `savedCells` these shape the Overworld; other dimensions are flat. */
export interface WorldgenOptions {
  terrain: 'flat' | 'generated';
  workers: number;
  /** Whether the layers mod is installed. */
  layersMod: boolean;
  plainsRadius: number;
  /** The only Great Plains centres, in place of the seed's. */
  plainsCentres?: Column[];
  /** In place of the seed's. */
  worldTree?: Column;
  flatBiome?: (x: number, z: number) => string;
  /** Besides what the terrain has by nature: features, the corners of ruins, and animals. */
  features: Feature[];
  ruins: BlockPos[];
  animals: Entity[];
  /** A finished chunk from elsewhere, such as a real save. Undefined leaves it to the generator. */
  savedCells?: (level: ServerLevel, chunkX: number, chunkZ: number) => ChunkCells | undefined;
}

export function defaultWorldgenOptions(): WorldgenOptions {
  return {
    terrain: 'flat',
    workers: 4,
    layersMod: false,
    plainsRadius: 96,
    features: [],
    ruins: [],
    animals: [],
  };
}
