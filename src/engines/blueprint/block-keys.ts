// A block key is Hytale's (`Rock_Stone_Brick|Yaw=90`) or Minecraft's (`oak_stairs[facing=west]`).
// Neither game tells a feature what kind of block it is looking at, so the name has to.

import { parseState, withoutNamespace } from '../../voxel/block-state.ts';
import { matches } from '../../voxel/block-tags.ts';
import { type Rotation, rotateState } from '../../voxel/rotation.ts';

export type BlockKind = 'air' | 'built' | 'natural' | 'fluid' | 'plant' | 'other';

/** The first row that holds a name decides. Names are in lower case. */
const KINDS: readonly (readonly [BlockKind, string])[] = [
  ['air', 'air cave_air void_air empty'],
  [
    'built',
    `*brick* *cobble* *plank* *stairs* *roof* *fence* *lantern* *chest* *furniture* *door*
    *_slab *_wall *glass* #beds #wool *_concrete *torch *ladder* *_sign crafting_table furnace
    barrel bookshelf polished_* smooth_stone cut_* chiseled_* dirt_path farmland`,
  ],
  [
    'natural',
    `soil_* rock_* !*crystal* #dirt #sand #base_stone_overworld #terracotta #nylium gravel clay
    sandstone red_sandstone snow_block calcite dripstone_block netherrack basalt blackstone
    soul_sand soul_soil end_stone`,
  ],
  ['fluid', 'fluid_* water water_* lava lava_* bubble_column kelp kelp_plant *seagrass'],
  [
    'plant',
    `plant_* !*leaves* grass tall_grass *fern *_bush #flowers #saplings #crops *_mushroom
    sugar_cane cactus bamboo vine moss_carpet *_roots !mangrove_roots *_fungus nether_sprouts`,
  ],
];

/** Only saves matching again: a key's kind never changes. */
const knownKinds = new Map<string, BlockKind>();

function nameOf(key: string): string {
  // Patterns match word characters only, and a mod's `castle:brick_wall` is built too.
  return withoutNamespace(key.toLowerCase().split(/[|[{]/)[0]).replace(/\W/g, '_');
}

export function kindOf(key: string): BlockKind {
  let kind = knownKinds.get(key);
  if (!kind) {
    const name = nameOf(key);
    kind = KINDS.find(([, pattern]) => matches(name, pattern))?.[0] ?? 'other';
    knownKinds.set(key, kind);
  }
  return kind;
}

/** Grass dies under a building. */
export function buried(ground: string): string {
  if (/^soil_grass/i.test(ground)) return 'Soil_Dirt';
  return /^(minecraft:)?grass_block/i.test(ground) ? 'dirt' : ground;
}

/** Stands in for the sides that a key leaves out, since only all four turn together. */
const UNSTATED_SIDES = { north: '', east: '', south: '', west: '' };

function turnProperties(list: string, rotation: Rotation): string {
  const { name, properties } = parseState(`block${list}`);
  const turned = rotateState({ name, properties: { ...UNSTATED_SIDES, ...properties } }, rotation);
  const stated = Object.entries(turned.properties).filter(([, value]) => value);
  return `[${stated.map((pair) => pair.join('=')).sort()}]`;
}

/** Turns the directions that a key states. Its tags, from the first brace on, stay as they are. */
export function turnKey(key: string, rotation: Rotation): string {
  return key.replace(/^[^{]*/, (state) =>
    state
      .replace(/(?<=\bYaw=)\d+/i, (yaw) => String((Number(yaw) + rotation) % 360))
      .replace(/\[.*\]/, (list) => turnProperties(list, rotation)),
  );
}
