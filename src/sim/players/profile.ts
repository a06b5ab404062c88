import type { GameMode } from '../../port/player.ts';
import type { Vec3 } from '../../voxel/pos.ts';
import type { Tools } from './dig-speed.ts';

export const HEALTH_MAX = 20;

export interface Whereabouts {
  readonly dimension: string;
  readonly position: Vec3;
}

/** What is kept of a player between connections. Unlike the game's, it loses nothing in a crash. */
export interface Profile {
  readonly name: string;
  dimension: string;
  position: Vec3;
  respawnPoint: Whereabouts;
  gameMode: GameMode;
  permissionLevel: number;
  health: number;
  tools: Tools;
  /** In chunks around the player's own. */
  viewDistance: number;
  readonly inventory: string[];
}

export function newProfile(name: string, start: Whereabouts, viewDistance: number): Profile {
  return {
    name,
    ...start,
    respawnPoint: start,
    gameMode: 'survival',
    permissionLevel: 0,
    health: HEALTH_MAX,
    tools: 'diamond',
    viewDistance,
    inventory: [],
  };
}

/** Why the player can neither mine nor build, if that is so. */
export function restrictionOf({
  name,
  gameMode,
}: Pick<Profile, 'name' | 'gameMode'>): string | undefined {
  const isRestricted = gameMode === 'adventure' || gameMode === 'spectator';
  return isRestricted ? `${name} is in ${gameMode} mode` : undefined;
}
