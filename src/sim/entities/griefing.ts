import type { ServerEntity } from './entity.ts';

/** The game's `mobGriefing` check, which engines may answer for each entity. */
export function mayGrief(entity: ServerEntity): boolean {
  const { level } = entity;
  if (!level.server.simulation.rules.mobGriefing) return false;
  const allowed = level.server.hooks.allowGriefing?.(level, entity) !== false;
  level.observers.onGriefingCheck?.(entity, allowed);
  return allowed;
}
