import { type Brain, defineBrain } from './brain.ts';
import type { EntityType } from './entity-types.ts';

const MINDLESS = defineBrain({});

export function brainOf(_type: EntityType): Brain {
  return MINDLESS;
}
