import type { Level } from './level.ts';

/** In the game's order. */
export const SPAWN_REASONS = [
  'natural',
  'chunk_generation',
  'spawner',
  'structure',
  'breeding',
  'mob_summoned',
  'jockey',
  'event',
  'conversion',
  'reinforcement',
  'triggered',
  'bucket',
  'spawn_egg',
  'command',
  'dispenser',
  'patrol',
] as const;

export type SpawnReason = (typeof SPAWN_REASONS)[number];

export interface Entity {
  /** `minecraft:enderman`. */
  readonly type: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface EntityHooks {
  /** Chunk workers ask too, so it gets no level to read. */
  allowSpawn(dimension: string, entity: Entity, reason: SpawnReason): boolean;
  /** Passengers update inside their vehicle's update. */
  aroundEntityUpdate(run: () => void, level: Level, entity: Entity): void;
  /** Asked wherever the game reads the `mobGriefing` rule and finds it on. */
  allowGriefing(level: Level, entity: Entity): boolean;
}
