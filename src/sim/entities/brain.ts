import type { StateId } from '../../voxel/block-state.ts';
import type { ServerEntity } from './entity.ts';

/** What one type of entity does. */
export interface Brain {
  /** What its timer starts at. */
  readonly timer: number;
  /** Every tick, after it has moved. */
  readonly tick: ((entity: ServerEntity) => void) | undefined;
  /** Its own choices, on every second tick: an AI step. */
  readonly think: ((entity: ServerEntity) => void) | undefined;
  /** It was hurt and lives. */
  readonly onHurt: ((entity: ServerEntity, attacker?: ServerEntity) => void) | undefined;
  /** It killed another. */
  readonly onKill: ((entity: ServerEntity, victim: ServerEntity) => void) | undefined;
  /** A block in the column x,z stopped it. */
  readonly onBump: ((entity: ServerEntity, x: number, z: number) => void) | undefined;
  /** Every tick that its feet are in a cell that is not air. */
  readonly onInside: ((entity: ServerEntity, state: StateId) => void) | undefined;
}

/** Gives every brain the same shape, which keeps the update loop fast. */
export function defineBrain(parts: Partial<Brain>): Brain {
  const { timer = 0, tick, think, onHurt, onKill, onBump, onInside } = parts;
  return { timer, tick, think, onHurt, onKill, onBump, onInside };
}
