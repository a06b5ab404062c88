import { type BlockPos, formatPos } from '../../voxel/pos.ts';

export type CauseKind =
  | 'server'
  | 'step'
  | 'command'
  | 'engine'
  | 'worldgen'
  | 'player'
  | 'entity'
  | 'explosion'
  | 'block'
  | 'fluid'
  /** A cell reacting to its neighbour; the parent is what changed that neighbour. */
  | 'update';

/** Why something changed. */
export interface Cause {
  readonly kind: CauseKind;
  /** A block, an entity type, a player, an engine, or the text of a step. */
  readonly name: string;
  readonly pos?: BlockPos;
  readonly parent?: Cause;
}

export const SERVER: Cause = { kind: 'server', name: 'the server' };

/** What set a chain of neighbour updates off. */
export function originOf(cause: Cause): Cause {
  let origin = cause;
  while (origin.kind === 'update' && origin.parent) origin = origin.parent;
  return origin;
}

/** `piston at 1,65,20`. */
export function describeCause(cause: Cause): string {
  if (cause.kind === 'step') return `the step '${cause.name}'`;
  const name = cause.kind === 'engine' ? `the ${cause.name} engine` : cause.name;
  const own = cause.pos ? `${name} at ${formatPos(cause.pos)}` : name;
  return cause.parent ? `${own}, after ${describeCause(originOf(cause.parent))}` : own;
}
