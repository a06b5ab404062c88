import { formatCompound, parseCompound } from '../../../src/formats/nbt/snbt.ts';
import { defineAction, defineCheck } from '../../../src/harness/index.ts';
import { entityToNbt } from '../../../src/sim/index.ts';
import { formatPos } from '../../../src/voxel/pos.ts';
import { compoundIncludes, listTag, tag } from '../../../src/voxel/tag.ts';
import { typeNamed } from './census.ts';

const DRAWN = [
  ['item_frame', "{Facing:1b,Item:{id:'minecraft:clock',Count:1b}}"],
  ['armor_stand', '{ShowArms:1b}'],
  ['sheep', '{Sheared:1b,Color:3b}'],
];

export const addEntityWithData = defineAction({
  phrase: 'a(n) {text} at {pos} with the data {text}',
  example: `Given an "item_frame" at 4,65,22 with the data "{Facing:3b,Item:{id:'clock',Count:1b}}"`,
  summary: "Summons it from NBT, which it keeps. A mod's entity only stays where it is put.",
  weight: 0.2,
  draw: ({ fc, ground }) =>
    fc
      .tuple(fc.constantFrom(...DRAWN), ground)
      .map(([[type, data], pos]) => [type, pos, data] as const),
  run(world, type, [x, y, z], text) {
    const id = tag('string', typeNamed(type));
    const Pos = listTag('double', [x + 0.5, y, z + 0.5]);
    world.touch([x, y, z]).addEntity({ ...parseCompound(text), id, Pos }, 'command');
  },
});

export const entityDataCheck = defineCheck({
  phrase: 'the {text} at {pos} should have the data {text}',
  example: 'Then the "item_frame" at 4,65,22 should have the data "{Facing:3b}"',
  summary:
    'An entity of that type at that position has at least these tags, as it would be saved now.',
  run(world, type, pos, text) {
    const [id, wanted] = [typeNamed(type), parseCompound(text)];
    const found = world
      .touch(pos)
      .entities.near(...pos, 4)
      .filter((one) => one.type === id && `${one.hanging?.cell ?? one.cell}` === `${pos}`)
      .map(entityToNbt);
    if (found.some((nbt) => compoundIncludes(nbt, wanted))) return;
    throw world.failure(`No "${type}" at ${formatPos(pos)} has that data`, {
      spot: { dimension: world.dimension, pos },
      expected: formatCompound(wanted),
      actual: found[0] ? formatCompound(found[0]) : 'there is none',
    });
  },
});
