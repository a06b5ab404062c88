import type { Columns } from '../voxel/box.ts';

/** The `landmarks` capability. */
export interface Landmarks {
  bounds(): readonly Columns[];
}
