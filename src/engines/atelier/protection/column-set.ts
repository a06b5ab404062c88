import { Refusal } from '../../../port/refusal.ts';
import type { Columns } from '../../../voxel/box.ts';
import { chunkKey } from '../../../voxel/pos.ts';

export const AREAS_MAX = 256;
const CHUNK_REFERENCES_MAX = 262_144;

export interface ColumnSet {
  contains(x: number, z: number): boolean;
}

/** Refuses what would be too large to index, before anything is allocated. */
export function checkIndexLimits(areas: readonly Columns[]): void {
  if (areas.length > AREAS_MAX) throw new Refusal(`more than ${AREAS_MAX} protected areas`);
  let references = 0;
  for (const { minX, minZ, maxX, maxZ } of areas) {
    references += ((maxX >> 4) - (minX >> 4) + 1) * ((maxZ >> 4) - (minZ >> 4) + 1);
  }
  if (references > CHUNK_REFERENCES_MAX) {
    throw new Refusal(`the protected areas cover more than ${CHUNK_REFERENCES_MAX} chunks`);
  }
}

/** One bit for each column of each chunk that an area touches, so a query never sees the areas. */
class ChunkBitmaps implements ColumnSet {
  /** Where a chunk's 16 rows start. */
  private readonly offsets = new Map<number, number>();
  private readonly rows: number[] = [];

  add({ minX, minZ, maxX, maxZ }: Columns): void {
    for (let west = minX & ~15; west <= maxX; west += 16) {
      const bits = (2 << Math.min(15, maxX - west)) - (1 << Math.max(0, minX - west));
      for (let north = minZ & ~15; north <= maxZ; north += 16) {
        const offset = this.offsetOf(chunkKey(west >> 4, north >> 4));
        const last = Math.min(15, maxZ - north);
        for (let row = Math.max(0, minZ - north); row <= last; row++)
          this.rows[offset + row] |= bits;
      }
    }
  }

  contains(x: number, z: number): boolean {
    const offset = this.offsets.get(chunkKey(x >> 4, z >> 4));
    return offset !== undefined && ((this.rows[offset + (z & 15)] >> (x & 15)) & 1) === 1;
  }

  private offsetOf(key: number): number {
    let offset = this.offsets.get(key);
    if (offset === undefined) {
      offset = this.rows.push(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0) - 16;
      this.offsets.set(key, offset);
    }
    return offset;
  }
}

export function indexColumns(areas: readonly Columns[]): ColumnSet {
  const bitmaps = new ChunkBitmaps();
  for (const area of areas) bitmaps.add(area);
  return bitmaps;
}
