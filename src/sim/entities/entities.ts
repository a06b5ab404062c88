import type { Entity } from '../../port/entity.ts';
import { type Box, boxContains } from '../../voxel/box.ts';
import type { Chunk } from '../world/chunk.ts';
import type { ItemStack } from '../world/containers.ts';
import type { ServerLevel } from '../world/server-level.ts';

export interface SavedEntity extends Entity {
  readonly stack?: ItemStack;
}

export interface EntityObservers {
  /** A block's own drop, or what its container held. */
  onDrop(level: ServerLevel, x: number, y: number, z: number, stack: ItemStack): void;
}

function isIn(chunk: Chunk, entity: Entity): boolean {
  return Math.floor(entity.x) >> 4 === chunk.x && Math.floor(entity.z) >> 4 === chunk.z;
}

/** The entities in a level's loaded chunks. */
export class Entities {
  all: SavedEntity[] = [];

  constructor(private readonly level: ServerLevel) {}

  add(entity: SavedEntity): void {
    const [x, y, z] = [entity.x, entity.y, entity.z].map(Math.floor);
    this.level.chunks.get(x >> 4, z >> 4).dirty = true;
    this.level.trace.event('entity', entity.type, this.level, [x, y, z]);
    this.all.push(entity);
  }

  dropItem(x: number, y: number, z: number, stack: ItemStack): void {
    this.level.observers.onDrop?.(this.level, x, y, z, stack);
    this.add({ type: 'minecraft:item', x: x + 0.5, y, z: z + 0.5, stack });
  }

  countIn(box: Box): number {
    const { floor } = Math;
    return this.all.filter(({ x, y, z }) => boxContains(box, floor(x), floor(y), floor(z))).length;
  }

  spawnNaturally(): void {}

  tick(): void {}

  save(chunk: Chunk): SavedEntity[] {
    return this.all.filter((entity) => isIn(chunk, entity));
  }

  load(_chunk: Chunk, saved: readonly SavedEntity[]): void {
    this.all.push(...saved);
  }

  unload(chunk: Chunk): void {
    this.all = this.all.filter((entity) => !isIn(chunk, entity));
  }
}
