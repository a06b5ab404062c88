import { readBlocksFile } from '../../../src/formats/files/read.ts';
import { encodeText } from '../../../src/formats/text.ts';
import {
  defineAction,
  defineAttachedAction,
  defineKit,
  EVERYTHING,
  type Step,
} from '../../../src/harness/index.ts';
import { fileChecks } from './checks.ts';
import { pasteFile } from './paste.ts';
import { SavedTerrain } from './saved-terrain.ts';
import { ScenarioFiles } from './scenario-files.ts';

export const writeFile = defineAttachedAction({
  phrase: 'the file {text} holds:',
  example: [
    'Given the file "one.json" holds:',
    '  """',
    '  { "blocks": [[[{ "id": "minecraft:glass", "properties": {} }]]] }',
    '  """',
  ].join('\n'),
  summary: 'A text file that later steps can read by that name. Nothing is written to disk.',
  fixed: [],
  attachment: { kind: 'doc string', parse: String, print: String },
  run(world, name, text: string) {
    world.part(ScenarioFiles).written.set(name, encodeText(text));
  },
});

export const paste = defineAction({
  phrase: 'the structure {text} is pasted at {pos}{mirrored}{turned}',
  example: 'When the structure "hut.schem" is pasted at 0,64,0 mirrored in x turned 90 degrees',
  summary: 'Writes the blocks and entities of a file in any format, with no engine and no updates.',
  fixed: ['direction'],
  run: pasteFile,
});

const useDatapack = defineAction({
  phrase: 'loot tables come from the datapack {text}',
  example: 'Given loot tables come from the datapack "../src/main/resources"',
  summary: 'Names the folder that holds `data/`, for the loot of ShadowMC files.',
  notDrawn: 'A history reads no real files.',
  run(world, path) {
    world.part(ScenarioFiles).datapack = path;
  },
});

const declareBlocks = defineAction({
  phrase: 'a mod adds the blocks listed in {text}',
  example: 'Given a mod adds the blocks listed in "blocks.json"',
  summary: "Declares the mod blocks of a file in the form of the game's `blocks.json` report.",
  setsUp: true,
  notDrawn: 'A history reads no real files.',
  run(world, path) {
    const own = new Set(
      world.options.engines.flatMap(({ blocks = [] }) => blocks.map(({ name }) => name)),
    );
    const declared = readBlocksFile(world.part(ScenarioFiles).pathOf(path));
    world.options.blocks.push(...declared.filter(({ name }) => !own.has(name)));
  },
});

/** Each point of a sweep performs the same step in a new world. Another scenario reads the save anew. */
const terrains = new WeakMap<Step, SavedTerrain>();

const useSave = defineAction({
  phrase: 'the terrain is the save {text}',
  example: 'Given the terrain is the save "saves/New World"',
  summary:
    "Takes the blocks of this dimension's finished chunks from a real save, which is only read. Other chunks are generated.",
  fixed: EVERYTHING,
  setsUp: true,
  notDrawn: 'A history reads no real files.',
  run(world, name) {
    const { dimension, history, options } = world;
    const [step, path] = [history[history.length - 1], world.part(ScenarioFiles).pathOf(name)];
    const known = terrains.get(step);
    const terrain = known?.path === path ? known : new SavedTerrain(name, path);
    terrains.set(step, terrain);
    const earlier = options.worldgen.savedCells;
    options.worldgen.savedCells = (level, x, z) =>
      level.dimension === dimension ? terrain.cells(level, x, z) : earlier?.(level, x, z);
  },
});

export const filesKit = defineKit({
  title: 'Your files',
  actions: [writeFile, paste, useDatapack, declareBlocks, useSave],
  checks: fileChecks,
});
