import { defineAction, defineAttachedAction, defineKit } from '../../../src/harness/index.ts';
import type { NamedStructure } from '../../../src/port/structures.ts';
import { at } from '../../../src/voxel/input-error.ts';
import { install } from '../../../src/voxel/install.ts';
import type { Registry } from '../../../src/voxel/registry.ts';
import { ScenarioFiles } from '../files/scenario-files.ts';
import { isPlaceable, Structures, structureOfRows } from './library.ts';
import { STRUCTURE_TABLE } from './table.ts';

export const defineStructure = defineAttachedAction({
  phrase: 'the structure {text} holds:',
  example: [
    'Given the structure "demo:hut" holds:',
    '  | at             | block               |',
    '  | 0,0,0 to 4,0,4 | oak_planks          |',
    '  | 2,1,2          | chest[facing=north] |',
  ].join('\n'),
  summary:
    'Names a structure for engines to use. Its origin is 0,0,0, and a row overrides those above it.',
  attachment: STRUCTURE_TABLE,
  run: (world, name, rows) => world.part(Structures).define(structureOfRows(world, name, rows)),
});

export const readStructure = defineAction({
  phrase: 'the structure {text} is read from {text}',
  example: 'Given the structure "demo:hut" is read from "structures/hut.nbt"',
  summary: 'The same for a file in any format, at a path from the feature file.',
  fixed: ['direction'],
  reportedFor: 'placement',
  run(world, name, path) {
    const { structure, manifest } = world.part(ScenarioFiles).readAsSaved(path);
    const offset = manifest?.min ?? [0, 0, 0];
    at(path, () => world.part(Structures).define({ ...structure, name, offset }));
  },
});

/** With every property spelled out, as the game saves it: a default facing must turn too. */
function inFull(registry: Registry, structure: NamedStructure): NamedStructure {
  if (!isPlaceable(registry, structure)) return structure;
  const palette = structure.palette.map((state) => registry.describe(registry.resolve(state)));
  return { ...structure, palette };
}

export const structuresKit = defineKit({
  title: 'Structures',
  actions: [defineStructure, readStructure],
  begin(world) {
    world.prepare((simulation) => {
      install(simulation, {
        findStructure(name) {
          const structure = world.part(Structures).find(name);
          return structure && inFull(simulation.registry, structure);
        },
      });
    });
  },
});
