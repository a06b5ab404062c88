import type { Random } from '../../port/random.ts';
import { InputError } from '../../voxel/input-error.ts';
import { formatPos } from '../../voxel/pos.ts';
import type { BlueprintCell } from './blueprint.ts';

/** One chunk of any game, as a feature reads it. x and z count from its north-west corner. */
export interface ChunkView {
  /** 16 in Minecraft, 32 in Hytale. */
  readonly width: number;
  readonly minY: number;
  readonly maxY: number;
  getBlock(x: number, y: number, z: number): string;
  /** No cell of the column above this one holds anything but air. */
  top(x: number, z: number): number;
  biome(x: number, z: number): string;
}

export interface FeatureChunk extends ChunkView {
  setBlock(x: number, y: number, z: number, block: string): void;
}

/** Anything that decorates one chunk at a time. */
export interface ChunkFeature {
  readonly name: string;
  /** The lowest runs first. Equals run as they were registered. */
  readonly order: number;
  generate(chunk: FeatureChunk, random: Random): void;
}

export function inside(chunk: ChunkView, x: number, y: number, z: number): boolean {
  const { width, minY, maxY } = chunk;
  return x >= 0 && x < width && z >= 0 && z < width && y >= minY && y <= maxY;
}

/** Holds a feature's writes back, so that they can take effect together or not at all. */
export class Draft implements FeatureChunk {
  readonly width: number;
  readonly minY: number;
  readonly maxY: number;
  /** Made at the first write, which most chunks never see. */
  private cells: Map<number, BlueprintCell> | undefined;
  private highestWrite = Number.NEGATIVE_INFINITY;

  constructor(private readonly chunk: ChunkView) {
    this.width = chunk.width;
    this.minY = chunk.minY;
    this.maxY = chunk.maxY;
  }

  get writes(): BlueprintCell[] {
    return this.cells ? [...this.cells.values()] : [];
  }

  getBlock(x: number, y: number, z: number): string {
    const index = this.indexOf(x, y, z);
    return this.cells?.get(index)?.block ?? this.chunk.getBlock(x, y, z);
  }

  setBlock(x: number, y: number, z: number, block: string): void {
    this.cells ??= new Map();
    this.cells.set(this.indexOf(x, y, z), { x, y, z, block });
    this.highestWrite = Math.max(this.highestWrite, y);
  }

  top(x: number, z: number): number {
    this.indexOf(x, this.minY, z);
    return Math.max(this.highestWrite, this.chunk.top(x, z));
  }

  biome(x: number, z: number): string {
    this.indexOf(x, this.minY, z);
    return this.chunk.biome(x, z);
  }

  /** Throws for a cell of another chunk. */
  private indexOf(x: number, y: number, z: number): number {
    if (inside(this, x, y, z)) return (y * this.width + z) * this.width + x;
    throw new InputError(`${formatPos([x, y, z])} is outside the chunk`);
  }
}

/** What the feature would write. Throws what the feature throws. */
export function rehearse(feature: ChunkFeature, chunk: ChunkView, random: Random): BlueprintCell[] {
  const draft = new Draft(chunk);
  feature.generate(draft, random);
  return draft.writes;
}

export function inOrder<T extends ChunkFeature>(features: readonly T[]): T[] {
  return [...features].sort((a, b) => a.order - b.order);
}
