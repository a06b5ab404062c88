import { type BlockPos, nearKey } from '../../voxel/pos.ts';
import type { ServerEntity } from './entity.ts';

function enter(index: Map<number, Set<ServerEntity>>, key: number, entity: ServerEntity): void {
  const entities = index.get(key);
  if (entities) entities.add(entity);
  else index.set(key, new Set([entity]));
}

function leave(index: Map<number, Set<ServerEntity>>, key: number, entity: ServerEntity): void {
  const entities = index.get(key);
  if (entities?.delete(entity) && entities.size === 0) index.delete(key);
}

/** Where and since when an entity has been at rest. */
export interface Rest {
  readonly key: number;
  readonly since: number;
  readonly until: number;
}

/**
 * Items on the ground and stuck arrows far outnumber mobs. They cost nothing until the block that
 * holds them changes, or the one above it, or their time is up.
 */
export class RestingEntities {
  /** Of the cells that hold any. Every block write asks, and a field is quicker than a map's size. */
  count = 0;
  /** Far-apart cells may share a key, which only costs a needless waking. */
  private readonly byCell = new Map<number, Set<ServerEntity>>();
  private readonly byEnd = new Map<number, Set<ServerEntity>>();

  constructor(private readonly wake: (entity: ServerEntity) => void) {}

  add(entity: ServerEntity, support: BlockPos, now: number): void {
    const until = now + entity.brain.lifetime - entity.age + 1;
    entity.rest = { key: nearKey(support[0], support[1], support[2]), since: now, until };
    enter(this.byCell, entity.rest.key, entity);
    enter(this.byEnd, until, entity);
    this.count = this.byCell.size;
  }

  remove(entity: ServerEntity): void {
    if (!entity.rest) return;
    leave(this.byCell, entity.rest.key, entity);
    leave(this.byEnd, entity.rest.until, entity);
    entity.rest = undefined;
    this.count = this.byCell.size;
  }

  blockChanged(x: number, y: number, z: number): void {
    if (this.count === 0) return;
    this.byCell.get(nearKey(x, y, z))?.forEach(this.wake);
    this.byCell.get(nearKey(x, y - 1, z))?.forEach(this.wake);
  }

  tick(now: number): void {
    if (this.byEnd.size > 0) this.byEnd.get(now)?.forEach(this.wake);
  }
}
