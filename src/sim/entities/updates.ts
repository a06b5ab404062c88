import type { ServerLevel } from '../world/server-level.ts';
import type { ServerEntity } from './entity.ts';
import { move } from './motion.ts';

export class EntityUpdates {
  current: ServerEntity | undefined = undefined;
  private awake: ServerEntity[] = [];

  constructor(readonly level: ServerLevel) {}

  add(entity: ServerEntity): void {
    this.awake.push(entity);
  }

  wake(_entity: ServerEntity): void {}

  tick(): void {
    this.awake = this.awake.filter(({ removed }) => !removed);
    for (const entity of this.awake) if (entity.chunk.entityTicking) move(entity);
  }
}
