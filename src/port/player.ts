import type { Vec3 } from '../voxel/pos.ts';
import type { Level } from './level.ts';

export type GameMode = 'survival' | 'creative' | 'adventure' | 'spectator';

/** A player as the server sees them. */
export interface Player {
  readonly name: string;
  readonly level: Level;
  readonly position: Vec3;
  readonly gameMode: GameMode;
  /** 0 to 4; operators have 2 or more. */
  readonly permissionLevel: number;
  /** Item ids, in the order they were given. */
  readonly inventory: readonly string[];
  give(item: string): void;
}

export interface PlayerHooks {
  onJoin(player: Player): void;
}
