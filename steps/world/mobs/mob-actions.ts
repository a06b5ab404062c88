// Orders for what mobs otherwise do by chance. Each goes to the mob of that type in the cell, or to
// a docile one summoned there, and removes only the randomness: every check of the game still applies.

import { type Action, defineAction } from '../../../src/harness/index.ts';
import type { ServerEntity } from '../../../src/sim/index.ts';
import {
  BERRIES,
  CARROTS,
  callReinforcement,
  EntityFault,
  eatNearby,
  harvest,
  hide,
  hurt,
  leaveBlock,
  lightFuse,
  pollinate,
  spreadBoneMeal,
  startGrazing,
  takeBlock,
  WITHER_BIRTH_TICKS,
} from '../../../src/sim/index.ts';
import { InputError } from '../../../src/voxel/input-error.ts';
import { type BlockPos, formatPos, subtractPos } from '../../../src/voxel/pos.ts';
import { actorAt, give } from './orders.ts';

function mobAction(
  type: string,
  words: string,
  summary: string,
  order: (mob: ServerEntity) => void,
  weight?: number,
): Action<[BlockPos]> {
  const subject = `a ${type === 'villager' ? 'farmer' : type} at`;
  return defineAction({
    phrase: `${subject} {pos} ${words}` as '{pos}',
    example: `When ${subject} 3,64,20 ${words}`,
    summary,
    weight,
    draw: weight ? ({ fc, ground }) => fc.tuple(ground) : undefined,
    run: (world, pos) => give(world, actorAt(world, type, pos), order),
  });
}

export const graze = mobAction(
  'sheep',
  'grazes',
  'Eats the grass at or under its feet.',
  startGrazing,
);

export const nibble = mobAction(
  'rabbit',
  'nibbles',
  'Bites a ripe carrot within one block.',
  (rabbit) => eatNearby(rabbit, CARROTS, 1),
);

export const pickBerries = mobAction(
  'fox',
  'picks berries',
  'From a plant within one block.',
  (fox) => eatNearby(fox, BERRIES, 1),
);

export const pollinateCrops = mobAction(
  'bee',
  'pollinates',
  'Ages the plants one and two blocks below it.',
  pollinate,
);

export const harvestCrop = mobAction(
  'villager',
  'harvests',
  'Breaks a ripe crop within one block, and sows it again.',
  harvest,
);

export const useBoneMeal = mobAction(
  'villager',
  'spreads bone meal',
  'On a growing crop within one block.',
  spreadBoneMeal,
);

export const explodeCreeper = mobAction(
  'creeper',
  'explodes',
  'Lights its fuse and waits the 30 ticks.',
  lightFuse,
  0.3,
);

export const buildWither = mobAction(
  'wither',
  'is born',
  'Waits 220 ticks for its blast.',
  (wither) => {
    wither.age = -WITHER_BIRTH_TICKS;
  },
  0.03,
);

export const callZombies = mobAction(
  'zombie',
  'calls for reinforcements',
  'One comes, up to 40 blocks away, unless 50 tries find no place for it.',
  callReinforcement,
  0.2,
);

function assertReach(from: BlockPos, to: BlockPos, reach: number): void {
  const [dx, dy, dz] = subtractPos(to, from);
  if (Math.max(Math.abs(dx), Math.abs(dz), dy) <= reach && dy >= 0) return;
  const limit = `${reach} to each side and ${reach} up from its feet`;
  throw new InputError(`an Enderman at ${formatPos(from)} reaches ${limit}, not ${formatPos(to)}`);
}

export const endermanTakes = defineAction({
  phrase: 'an Enderman at {pos} picks up the block at {pos}',
  example: 'When an Enderman at 2,64,20 picks up the block at 4,64,20',
  summary: 'If it can hold that block, sees it, and has its hands free.',
  run(world, pos, target) {
    assertReach(pos, target, 2);
    give(world, actorAt(world, 'enderman', pos), (enderman) => takeBlock(enderman, ...target));
  },
});

export const endermanLeaves = defineAction({
  phrase: 'an Enderman at {pos} puts down {block} at {pos}',
  example: 'When an Enderman at 3,64,20 puts down "grass_block" at 4,64,21',
  summary: 'Hands it that block, which it puts into air over a full cube.',
  run(world, pos, block, target) {
    assertReach(pos, target, 1);
    const state = world.simulation.registry.resolve(block.state);
    give(world, actorAt(world, 'enderman', pos), (enderman) => {
      enderman.block = state;
      leaveBlock(enderman, ...target);
    });
  },
});

export const burrow = defineAction({
  phrase: 'a silverfish at {pos} burrows {direction}',
  example: 'When a silverfish at 3,64,20 burrows east',
  summary: 'Infests the next block that way, if that is a host.',
  weight: 0.3,
  draw: ({ fc, ground, horizontal }) =>
    fc.tuple(ground, fc.oneof(fc.constant(0 as const), horizontal)),
  run(world, pos, direction) {
    give(world, actorAt(world, 'silverfish', pos), (silverfish) => hide(silverfish, direction));
  },
});

export const hurtMob = defineAction({
  phrase: 'a(n) {text} at {pos} is hurt',
  example: 'When a "wither" at 3,64,20 is hurt',
  summary: 'Takes one point of health, and waits for a wither or a silverfish to react.',
  weight: 0.4,
  draw: ({ fc, ground }) => fc.tuple(fc.constantFrom('wither', 'silverfish', 'zombie'), ground),
  run: (world, type, pos) => give(world, actorAt(world, type, pos), (mob) => hurt(mob, 1)),
});

export const witherKills = defineAction({
  phrase: 'a wither at {pos} kills a(n) {text} at {pos}',
  example: 'When a wither at 0,64,20 kills a "pig" at 3,64,20',
  summary: 'Leaves a wither rose, planted or dropped.',
  weight: 0.2,
  draw: ({ fc, ground }) => fc.tuple(ground, fc.constant('pig'), ground),
  run(world, pos, type, place) {
    const victim = actorAt(world, type, place);
    if (!victim) return;
    give(world, actorAt(world, 'wither', pos), (wither) => hurt(victim, victim.health, wither));
  },
});

export const failUpdate = defineAction({
  phrase: 'the update of a(n) {text} at {pos} throws an exception',
  example: 'When the update of a "pig" at 3,64,20 throws an exception',
  summary: "It passes through the engines' hooks. The server logs it and removes the entity.",
  weight: 0.4,
  draw: ({ fc, ground }) => fc.tuple(fc.constant('pig'), ground),
  run(world, type, pos) {
    give(world, actorAt(world, type, pos), ({ level }) => {
      level.trace.reach('an entity update throws');
      throw new EntityFault('its update threw an exception');
    });
  },
});
