import type { SpawnReason } from '../../port/entity.ts';
import type { Server } from '../server.ts';
import type { SavedEntity } from './entity.ts';

/**
 * Asks the engines about a mob, and about each of its riders as a jockey. Returns what may enter the
 * world. It touches no chunk, so a chunk worker may call it.
 */
export function admitSpawn(
  server: Server,
  dimension: string,
  entity: SavedEntity,
  reason: SpawnReason,
): SavedEntity | undefined {
  const allowed = server.hooks.allowSpawn?.(dimension, entity, reason) !== false;
  server.simulation.observers.onSpawn?.(dimension, entity, reason, allowed);
  if (!allowed) return undefined;
  if (!entity.passengers) return entity;
  const passengers = entity.passengers.flatMap(
    (passenger) => admitSpawn(server, dimension, passenger, 'jockey') ?? [],
  );
  return { ...entity, passengers };
}
