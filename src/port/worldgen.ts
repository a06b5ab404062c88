import type { StateId } from '../voxel/block-state.ts';
import type { Cells } from './level.ts';
import type { Random } from './random.ts';
import type { Task } from './task.ts';

/** A chunk under generation, in world coordinates. Writes cause no updates. */
export interface ProtoChunk extends Cells {
  readonly x: number;
  readonly z: number;
  setBlock(x: number, y: number, z: number, state: StateId): boolean;
  /** The cell is reshaped, and its fluid ticks, once the chunks around are ready. */
  markForPostProcessing(x: number, y: number, z: number): void;
  /** The highest cell that is not air. */
  height(x: number, z: number): number;
  biome(x: number, z: number): string;
}

/** What a feature may touch: the chunk being decorated, and one chunk around it. */
export interface GenerationRegion extends Cells {
  readonly centre: ProtoChunk;
  setBlock(x: number, y: number, z: number, state: StateId): boolean;
}

export interface Feature {
  readonly name: string;
  /** The game's decoration step, 0 to 10. Within one, features run in the order they are listed. */
  readonly step: number;
  place(region: GenerationRegion, random: Random): Task;
}

export interface WorldgenHooks {
  /** On a chunk worker, before the chunk's natural structures and features. */
  workBeforeDecoration(chunk: ProtoChunk): Task;
  /** The features of every chunk of a dimension. Asked once, when it is first needed. */
  filterFeatures(features: Feature[], dimension: string): Feature[];
}
