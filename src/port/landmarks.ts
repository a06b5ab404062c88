import type { Columns } from '../voxel/box.ts';

/** The `landmarks` capability. */
export interface Landmarks {
  /** The Overworld's reserved columns. A landmark's come first. */
  bounds(): readonly Columns[];
  /** The profiles in the city registry, once for each entry. */
  cities(): readonly string[];
  /** How many cells of decoded pieces are kept for reuse. */
  cachedCells(): number;
}
