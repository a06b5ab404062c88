export type BlockPos = readonly [x: number, y: number, z: number];
export type ChunkPos = readonly [x: number, z: number];
/** An exact position or a velocity. */
export type Vec3 = readonly [x: number, y: number, z: number];

/** Blocks exist within this distance of the origin, as in the game. */
export const WORLD_BORDER = 30_000_000;

export function addPos(a: BlockPos, b: BlockPos): BlockPos {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function subtractPos(a: BlockPos, b: BlockPos): BlockPos {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function samePos(a: BlockPos, b: BlockPos): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

/** `4,64,20`, as steps and messages spell it. */
export function formatPos(pos: readonly number[]): string {
  return pos.join(',');
}

/** A map key for a chunk. Near the origin it is a small integer, which maps hash fastest. */
export function chunkKey(chunkX: number, chunkZ: number): number {
  if ((chunkX + 0x4000) >>> 15 === 0 && (chunkZ + 0x4000) >>> 15 === 0) {
    return ((chunkX + 0x4000) << 15) | (chunkZ + 0x4000);
  }
  return (chunkX + 0x400000) * 0x800000 + (chunkZ + 0x400000);
}

/** A small map key for a cell. Only cells that are 1,024 or more apart can share one. */
export function nearKey(x: number, y: number, z: number): number {
  return ((x & 1023) << 20) | ((z & 1023) << 10) | (y & 1023);
}

/** A cell's index in its 16x16x16 section, in the game's order: y, then z, then x. */
export function sectionIndex(x: number, y: number, z: number): number {
  return ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
}

/** The cell that holds an exact position. */
export function cellOf([x, y, z]: Vec3): BlockPos {
  return [Math.floor(x), Math.floor(y), Math.floor(z)];
}
