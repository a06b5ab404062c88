import { AIR } from '../../voxel/block-state.ts';
import type { ServerEntity } from './entity.ts';

function isInvulnerable({ kind }: ServerEntity): boolean {
  if (kind.category === 'fixture') return kind.health > 1;
  return kind.category === 'projectile' || kind.name === 'tnt' || kind.name === 'falling_block';
}

/** Mobs leave no loot, but an Enderman lets go of its block. */
export function hurt(entity: ServerEntity, damage: number, attacker?: ServerEntity): void {
  if (entity.removed || isInvulnerable(entity)) return;
  const { entities, registry } = entity.level;
  entity.health -= damage;
  entity.chunk.dirty = true;
  if (entity.health > 0) {
    entity.brain.onHurt?.(entity, attacker);
    return;
  }
  entities.remove(entity);
  if (entity.block !== AIR) {
    const stack = { item: registry.blockOf(entity.block).name, count: 1 };
    entities.add({ type: 'item', x: entity.x, y: entity.y, z: entity.z, stack });
  }
  if (entity.kind.isMob) attacker?.brain.onKill?.(attacker, entity);
}
