import type { StateId } from '../../voxel/block-state.ts';
import type { ServerEntity } from './entity.ts';

type Act = (entity: ServerEntity) => void;

/** What one type of entity does. */
export interface Brain {
  /** What its timer starts at. */
  readonly timer: number;
  /** The age at which it despawns. */
  readonly lifetime: number;
  /** Takes the place of walking and falling. */
  readonly fly: Act | undefined;
  /** Every tick, after it has moved. */
  readonly tick: Act | undefined;
  /** The same, but only while its timer runs or it has a target. */
  readonly proceed: Act | undefined;
  /** Its own choices, on every second tick: an AI step. */
  readonly think: Act | undefined;
  /** It was hurt and lives. */
  readonly onHurt: Act | undefined;
  /** It killed another. */
  readonly onKill: ((entity: ServerEntity, victim: ServerEntity) => void) | undefined;
  /** A block in the column x,z stopped it. */
  readonly onBump: ((entity: ServerEntity, x: number, z: number) => void) | undefined;
  /** Every tick that its feet are in a cell that is not air. */
  readonly onInside: ((entity: ServerEntity, state: StateId) => void) | undefined;
}

const FOR_EVER = 2 ** 30 - 1;

/** Gives every brain the same shape, which keeps the update loop fast. */
export function defineBrain(parts: Partial<Brain>): Brain {
  const { timer = 0, lifetime = FOR_EVER } = parts;
  const { fly, tick, proceed, think, onHurt, onKill, onBump, onInside } = parts;
  return { timer, lifetime, fly, tick, proceed, think, onHurt, onKill, onBump, onInside };
}
