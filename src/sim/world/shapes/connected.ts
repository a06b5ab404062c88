// Fences, panes, walls, gates and stairs: blocks that join what stands beside them.

import type { BlockView, StateId } from '../../../voxel/block-state.ts';
import {
  clockwise,
  counterClockwise,
  DIRECTION_NAMES,
  type Direction,
  DOWN,
  HORIZONTALS,
  NORTH,
  opposite,
} from '../../../voxel/direction.ts';
import { blockBeside, facingOf, sameAxis } from '../../../voxel/facing.ts';
import { covers, Geometry } from '../../../voxel/geometry.ts';
import type { Registry } from '../../../voxel/registry.ts';
import type { ShapeRule, Update } from './rule.ts';

type Joins = (neighbour: StateId, direction: Direction) => boolean;

const PANES = '*_pane iron_bars';
const NEVER_JOINED = '#leaves barrier pumpkin carved_pumpkin jack_o_lantern melon *shulker_box';

/** The pixels above each side of a wall that make it tall, in the order of `HORIZONTALS`. */
const WALL_STRIPS = [
  [7, 0, 9, 9],
  [7, 7, 16, 9],
  [7, 7, 9, 16],
  [0, 7, 9, 9],
] as const;

function joiner(registry: Registry, kin: string, joinsGates: boolean): Joins {
  const geometry = registry.derive(Geometry.of);
  const isKin = registry.select(kin);
  const isGate = registry.select('#fence_gates');
  const isExempt = registry.select(NEVER_JOINED);
  return (neighbour, direction) => {
    if (isKin[neighbour]) return true;
    if (isGate[neighbour]) return joinsGates && !sameAxis(facingOf(registry, neighbour), direction);
    return !isExempt[neighbour] && geometry.isSturdy(neighbour, opposite(direction));
  };
}

function fenceUpdate(registry: Registry, joins: Joins): Update {
  return (view, state, x, y, z, direction) => {
    if (direction < NORTH) return state;
    const joined = joins(blockBeside(view, x, y, z, direction), direction);
    return registry.with(state, DIRECTION_NAMES[direction], joined);
  };
}

function wallUpdate(registry: Registry): Update {
  const geometry = registry.derive(Geometry.of);
  const joins = joiner(registry, `#walls ${PANES}`, true);
  const isWall = registry.select('#walls');
  const raisesPost = registry.select('#wall_post_override');
  return (view, state, x, y, z, direction) => {
    if (direction === DOWN) return state;
    const above = view.getBlock(x, y + 1, z);
    const underside = geometry.face(above, DOWN);
    let next = state;
    let joined = 0;
    let tall = 0;
    for (let index = 0; index < 4; index++) {
      const side = HORIZONTALS[index];
      const name = DIRECTION_NAMES[side];
      const isJoined =
        side === direction
          ? joins(blockBeside(view, x, y, z, side), side)
          : registry.get(state, name) !== 'none';
      const strip = WALL_STRIPS[index];
      const isTall = isJoined && covers(underside, strip[0], strip[1], strip[2], strip[3]);
      if (isJoined) joined |= 1 << index;
      if (isTall) tall |= 1 << index;
      next = registry.with(next, name, isTall ? 'tall' : isJoined ? 'low' : 'none');
    }
    // Opposite sides are two bits apart.
    const isEnd = joined === 0 || (joined & 3) !== joined >> 2;
    const isLoaded = raisesPost[above] === 1 || covers(underside, 7, 7, 9, 9);
    const underPost = isWall[above] === 1 && registry.is(above, 'up');
    return registry.with(next, 'up', underPost || isEnd || (!(tall & (tall >> 2)) && isLoaded));
  };
}

function gateUpdate(registry: Registry): Update {
  const isWall = registry.select('#walls');
  return (view, state, x, y, z, direction) => {
    if (!sameAxis(direction, clockwise(facingOf(registry, state)))) return state;
    const walls =
      isWall[blockBeside(view, x, y, z, direction)] |
      isWall[blockBeside(view, x, y, z, opposite(direction))];
    return registry.with(state, 'in_wall', walls === 1);
  };
}

function stairsUpdate(registry: Registry): Update {
  const isStairs = registry.select('#stairs');

  /** Where the stairs of the same half in that cell face; down if there are none. */
  function facingAt(
    view: BlockView,
    state: StateId,
    x: number,
    y: number,
    z: number,
    side: Direction,
  ) {
    const other = blockBeside(view, x, y, z, side);
    const isMatch = isStairs[other] && registry.get(other, 'half') === registry.get(state, 'half');
    return isMatch ? facingOf(registry, other) : DOWN;
  }

  return (view, state, x, y, z, direction) => {
    if (direction < NORTH) return state;
    const facing = facingOf(registry, state);
    const left = counterClockwise(facing);
    const back = facingAt(view, state, x, y, z, facing);
    if (sameAxis(back, left) && facingAt(view, state, x, y, z, opposite(back)) !== facing) {
      return registry.with(state, 'shape', back === left ? 'outer_left' : 'outer_right');
    }
    const front = facingAt(view, state, x, y, z, opposite(facing));
    if (sameAxis(front, left) && facingAt(view, state, x, y, z, front) !== facing) {
      return registry.with(state, 'shape', front === left ? 'inner_left' : 'inner_right');
    }
    return registry.with(state, 'shape', 'straight');
  };
}

export function connectedRules(registry: Registry): ShapeRule[] {
  return [
    ...['#wooden_fences', 'nether_brick_fence'].map((blocks) => ({
      blocks,
      update: fenceUpdate(registry, joiner(registry, blocks, true)),
    })),
    { blocks: PANES, update: fenceUpdate(registry, joiner(registry, `#walls ${PANES}`, false)) },
    { blocks: '#walls', update: wallUpdate(registry) },
    { blocks: '#fence_gates', update: gateUpdate(registry) },
    { blocks: '#stairs', update: stairsUpdate(registry) },
  ];
}
