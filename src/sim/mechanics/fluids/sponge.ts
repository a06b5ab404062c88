import { UPDATE_ALL, UPDATE_CLIENTS } from '../../../port/level.ts';
import { AIR } from '../../../voxel/block-state.ts';
import { DIRECTIONS, relative } from '../../../voxel/direction.ts';
import { HOLDS_WATER, WATERLOGGABLE } from '../../../voxel/flags.ts';
import { type BlockPos, formatPos, nearKey } from '../../../voxel/pos.ts';
import { type BehaviourRow, isOtherBlock } from '../../world/behaviour.ts';
import type { ServerLevel } from '../../world/server-level.ts';

const STEPS_MAX = 6;
const CELLS_MAX = 64;
/** Each soaking dries all six sides, so a sponge that can dry them needs only a few. */
const SOAKINGS_MAX = 32;

/** How many times the sponge that is being dried has soaked again. */
const soakings = new WeakMap<ServerLevel, number>();

/** False if the cell holds no water. */
function dry(level: ServerLevel, [x, y, z]: BlockPos): boolean {
  const { registry } = level;
  const state = level.getBlock(x, y, z);
  const flags = registry.flags[state];
  if (!(flags & HOLDS_WATER)) return false;
  if (flags & WATERLOGGABLE) {
    const drained = registry.with(state, 'waterlogged', false);
    level.setBlock(x, y, z, drained, UPDATE_ALL);
    return true;
  }
  if (registry.select('kelp kelp_plant *seagrass')[state]) {
    if (level.server.hooks.allowDestroyBlock?.(level, x, y, z) === false) return false;
    level.dropResources(x, y, z, state);
  }
  level.setBlock(x, y, z, AIR, UPDATE_ALL);
  return true;
}

/** Breadth first, through the water itself. */
function absorb(level: ServerLevel, x: number, y: number, z: number): void {
  const seen = new Set([nearKey(x, y, z)]);
  const reached: [BlockPos, number][] = [[[x, y, z], 0]];
  for (const [from, steps] of reached) {
    if (steps === STEPS_MAX) break;
    for (const side of DIRECTIONS) {
      const pos = relative(from, side);
      if (reached.length > CELLS_MAX || seen.has(nearKey(...pos))) continue;
      seen.add(nearKey(...pos));
      if (dry(level, pos)) reached.push([pos, steps + 1]);
    }
  }
  if (reached.length > 1)
    level.setBlock(x, y, z, level.registry.state('wet_sponge'), UPDATE_CLIENTS);
}

/** The game counts water as soaked up even if the write is refused, and has no end to this. */
function steam(level: ServerLevel, x: number, y: number, z: number): void {
  if (!level.type.ultrawarm) return;
  const before = soakings.get(level) ?? 0;
  if (before === SOAKINGS_MAX) {
    throw new Error(
      `The sponge at ${formatPos([x, y, z])} soaks and dries without end, which overflows the game's stack: the removal of the water beside it is refused`,
    );
  }
  soakings.set(level, before + 1);
  try {
    level.setBlock(x, y, z, level.registry.state('sponge'), UPDATE_ALL);
  } finally {
    soakings.set(level, before);
  }
}

export const SPONGES: readonly BehaviourRow[] = [
  [
    'sponge',
    {
      onPlace(level, x, y, z, state, before) {
        if (isOtherBlock(level, state, before)) absorb(level, x, y, z);
      },
      onNeighbourChange: absorb,
    },
  ],
  ['wet_sponge', { onPlace: steam }],
];
