import type { Columns } from '../voxel/box.ts';
import type { Level } from './level.ts';
import type { Player } from './player.ts';

/** The `protection` capability. */
export interface Protection {
  /** Protects columns for good: the call returns only once that is durable. */
  reserve(level: Level, columns: Columns): void;
  contains(level: Level, x: number, z: number): boolean;
  canBreak(player: Player, x: number, y: number, z: number): boolean;
}
