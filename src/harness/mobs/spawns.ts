import { entityType } from '../../sim/entities/entity-types.ts';
import { defineAction } from '../action.ts';

export const addEntity = defineAction({
  phrase: 'a(n) {text} at {pos}',
  example: 'Given a "pig" at 4,64,22',
  summary: 'Summons an entity of any vanilla type, as a command does.',
  run(world, type, [x, y, z]) {
    const entity = { type: entityType(type).id, x: x + 0.5, y, z: z + 0.5 };
    world.touch([x, y, z]).entities.spawn(entity, 'command');
  },
});
