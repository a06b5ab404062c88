import { type BlockState, formatState } from '../../voxel/block-state.ts';
import { Geometry } from '../../voxel/geometry.ts';
import type { Registry } from '../../voxel/registry.ts';
import type { Look } from './diorama.ts';

/** Flat colours of our own. The first pattern that a block's name matches wins. */
const COLOURS: readonly (readonly [RegExp, string])[] = [
  [/water|bubble|kelp|seagrass/, '#4f8fe0'],
  [/lava|fire$|magma/, '#f2701d'],
  [/torch|lantern|glowstone|gold|bell|honey|hay|sponge|yellow/, '#ecc53c'],
  [/tnt|redstone|poppy|red_|^bricks|brick_/, '#b8443a'],
  [/glass|ice$|light_blue|diamond/, '#b4dde8'],
  [/chest|barrel|crafting|bookshelf|composter|beehive|orange|pumpkin|copper/, '#c9822e'],
  [/leaves|cactus|vine|green|moss/, '#3f7d3b'],
  [
    /grass|fern|sapling|slime|lime|lily|wheat|carrots|potatoes|beetroots|sugar|bush|bamboo/,
    '#78b355',
  ],
  [/_log|_wood|brown|podzol|soul_s/, '#6d5233'],
  [/dirt|farmland|mud/, '#8b6544'],
  [/nether|crimson/, '#6e3034'],
  [/oak|spruce|birch|jungle|acacia|mangrove|cherry|ladder|wood|piston/, '#c4a26c'],
  [/sand|end_stone|bone/, '#e2d5a4'],
  [/obsidian|bedrock|black|coal|basalt|deepslate|hopper|anvil|spawner/, '#45454f'],
  [/snow|white|quartz|iron|calcite|diorite/, '#e9ebee'],
  [/amethyst|purp|chorus|magenta|portal/, '#9d6fc4'],
  [/blue|lapis|cyan|warped|prismarine/, '#3d7fa6'],
  [/cobble|gravel|furnace|dispenser|dropper|gray/, '#82858a'],
  [/stone|andesite|rail|ore$/, '#a7aaaf'],
];

/** For the rest, so that neighbours can be told apart. */
const SPARE_COLOURS = ['#d48fb1', '#5fb8a8', '#a8a35c', '#8f8fd4', '#d49a7f'];

const WHOLE = [0, 0, 0, 1, 1, 1];
const SMALL = [0.3, 0, 0.3, 0.7, 0.7, 0.7];

function colourOf(name: string): string {
  const [, colour] = COLOURS.find(([pattern]) => pattern.test(name)) ?? [];
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return colour ?? SPARE_COLOURS[sum % SPARE_COLOURS.length];
}

function boxesOf(registry: Registry, state: BlockState): number[] {
  if (/:(water|lava)$/.test(state.name)) {
    const level = Number(state.properties.level ?? 0);
    return [0, 0, 0, 1, level >= 8 ? 1 : (8 - level) / 9, 1];
  }
  const block = registry.findBlock(state.name);
  const known = Object.entries(state.properties).every(([key, value]) =>
    block?.properties.get(key)?.values.includes(value),
  );
  if (!block || !known) return WHOLE;
  // A fence collides above its own cell, but is not drawn there.
  const boxes = Array.from(registry.derive(Geometry.of).boxes(registry.resolve(state)), (edge) =>
    Math.min(1, Math.max(0, edge)),
  );
  if (boxes.length > 0) return boxes;
  return /rail|wire|plate|snow$/.test(state.name) ? [0.1, 0, 0.1, 0.9, 0.08, 0.9] : SMALL;
}

export function lookOf(registry: Registry, state: BlockState): Look {
  const name = formatState(state);
  if (/:(air|cave_air|void_air|structure_void)$/.test(state.name))
    return { name, colour: '', boxes: [], solid: false };
  const boxes = boxesOf(registry, state);
  const solid = boxes.join() === WHOLE.join();
  return { name, colour: colourOf(state.name.replace(/.*:/, '')), boxes, solid };
}
