import type { BlockPos } from './pos.ts';

/** The game's own numbering, so it is also the face byte of a packet. */
export type Direction = 0 | 1 | 2 | 3 | 4 | 5;

export const DOWN = 0;
export const UP = 1;
export const NORTH = 2;
export const SOUTH = 3;
export const WEST = 4;
export const EAST = 5;

export const DIRECTIONS: readonly Direction[] = [DOWN, UP, NORTH, SOUTH, WEST, EAST];
/** Clockwise, seen from above. */
export const HORIZONTALS: readonly Direction[] = [NORTH, EAST, SOUTH, WEST];

export const DIRECTION_NAMES = ['down', 'up', 'north', 'south', 'west', 'east'] as const;
export type DirectionName = (typeof DIRECTION_NAMES)[number];

export const STEP_X: readonly number[] = [0, 0, 0, 0, -1, 1];
export const STEP_Y: readonly number[] = [-1, 1, 0, 0, 0, 0];
export const STEP_Z: readonly number[] = [0, 0, -1, 1, 0, 0];

const CLOCKWISE: readonly Direction[] = [DOWN, UP, EAST, WEST, NORTH, SOUTH];

export function opposite(direction: Direction): Direction {
  return (direction ^ 1) as Direction;
}

export function clockwise(direction: Direction): Direction {
  return CLOCKWISE[direction];
}

export function counterClockwise(direction: Direction): Direction {
  return direction < NORTH ? direction : opposite(CLOCKWISE[direction]);
}

export function relative(pos: BlockPos, direction: Direction, distance = 1): BlockPos {
  // A product can be -0, and after one of those every array made here would hold floats.
  return [
    (pos[0] + STEP_X[direction] * distance) | 0,
    (pos[1] + STEP_Y[direction] * distance) | 0,
    (pos[2] + STEP_Z[direction] * distance) | 0,
  ];
}
