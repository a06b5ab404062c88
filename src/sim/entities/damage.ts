import { AIR } from '../../voxel/block-state.ts';
import type { ServerEntity } from './entity.ts';

function isInvulnerable({ kind }: ServerEntity): boolean {
  if (kind.category === 'fixture') return kind.health > 1;
  return kind.category === 'projectile' || kind.name === 'tnt' || kind.name === 'falling_block';
}

/** Mobs leave no loot, but let go of what they hold. */
export function hurt(entity: ServerEntity, damage: number, attacker?: ServerEntity): void {
  if (entity.removed || isInvulnerable(entity)) return;
  const { entities, registry } = entity.level;
  entity.health -= damage;
  entity.chunk.dirty = true;
  if (entity.health > 0) {
    entity.brain.onHurt?.(entity);
    return;
  }
  entities.remove(entity);
  if (!entity.kind.isMob) return;
  const { x, y, z, block } = entity;
  const stack = block === AIR ? entity.stack : { item: registry.blockOf(block).name, count: 1 };
  if (stack) entities.add({ type: 'item', x, y, z, stack });
  attacker?.brain.onKill?.(attacker, entity);
}
