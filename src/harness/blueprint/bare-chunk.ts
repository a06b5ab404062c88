import type { BlueprintCell } from '../../engines/blueprint/blueprint.ts';
import { type FeatureChunk, inside } from '../../engines/blueprint/chunk.ts';
import { AIR_KEY } from '../../formats/blueprint/drawing.ts';
import { type Columns, columnsContain } from '../../voxel/box.ts';
import { InputError } from '../../voxel/input-error.ts';
import { formatPos } from '../../voxel/pos.ts';

const WIDTH_MAX = 64;

/** A chunk of any width that belongs to no world, and so holds any game's blocks. */
export class BareChunk implements FeatureChunk {
  readonly minY = 0;
  readonly maxY = 63;
  /** Later ones win. */
  readonly biomes: (readonly [Columns, string])[] = [];
  private readonly blocks: string[];
  private highestWrite = 0;

  constructor(readonly width: number) {
    if (width < 1 || width > WIDTH_MAX) throw new InputError(`a chunk is 1 to ${WIDTH_MAX} wide`);
    this.blocks = new Array(width * width * (this.maxY + 1)).fill(AIR_KEY);
  }

  getBlock(x: number, y: number, z: number): string {
    return this.blocks[this.indexOf(x, y, z)];
  }

  setBlock(x: number, y: number, z: number, block: string): void {
    this.blocks[this.indexOf(x, y, z)] = block;
    this.highestWrite = Math.max(this.highestWrite, y);
  }

  top(x: number, z: number): number {
    let y = this.highestWrite;
    while (y >= this.minY && this.getBlock(x, y, z) === AIR_KEY) y--;
    return y;
  }

  biome(x: number, z: number): string {
    return this.biomes.findLast(([columns]) => columnsContain(columns, x, z))?.[1] ?? 'Plains';
  }

  apply(writes: readonly BlueprintCell[]): void {
    for (const { x, y, z, block } of writes) this.setBlock(x, y, z, block);
  }

  count(block: string): number {
    return this.blocks.filter((held) => held === block).length;
  }

  private indexOf(x: number, y: number, z: number): number {
    if (inside(this, x, y, z)) return (y * this.width + z) * this.width + x;
    throw new InputError(`${formatPos([x, y, z])} is outside the bare chunk`);
  }
}
