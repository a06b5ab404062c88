import { bundleBox, type Manifest } from '../../../formats/bundle/manifest.ts';
import { type Columns, columnsOf, widenColumns } from '../../../voxel/box.ts';
import { addPos, type BlockPos } from '../../../voxel/pos.ts';

/** The bundle's rectangle and its clearance. */
export function protectedColumns(manifest: Manifest, origin: BlockPos): Columns {
  const { min, max } = bundleBox(manifest);
  const footprint = columnsOf({ min: addPos(origin, min), max: addPos(origin, max) });
  return widenColumns(footprint, manifest.clearance);
}

/** The level ground that a landmark needs: a circle around all its protected columns. */
export function plainsOf(
  manifest: Manifest,
  origin: BlockPos,
): { readonly x: number; readonly z: number; readonly radius: number } {
  const [x, , z] = addPos(origin, manifest.center);
  const { minX, minZ, maxX, maxZ } = protectedColumns(manifest, origin);
  const radius = Math.ceil(Math.hypot(Math.max(x - minX, maxX - x), Math.max(z - minZ, maxZ - z)));
  return { x, z, radius };
}
