// Writes src/voxel/data/blocks.ts from minecraft-data, which is too large to depend on.
// Run `npm ci` in tools/, then `npx tsx tools/generate-blocks.ts`.

import { writeFileSync } from 'node:fs';
import minecraftData from 'minecraft-data';
import manifest from 'minecraft-data/package.json' with { type: 'json' };

const data = minecraftData('1.20.1');
const FULL_CUBE = [0, 0, 0, 16, 16, 16];
const TIERS = ['wooden', 'stone', 'iron', 'diamond'];

/** Numbers each distinct value in the order in which it is first seen. */
class Pool {
  readonly indices = new Map<string, number>();

  add(value: unknown): number {
    const text = JSON.stringify(value);
    if (!this.indices.has(text)) this.indices.set(text, this.indices.size);
    return this.indices.get(text) as number;
  }
}

const propertySets = new Pool();
const shapeLists = new Pool();
const shapes = new Pool();
shapes.add([]);
shapes.add(FULL_CUBE);

function shapeList(name: string): number[] {
  const { blocks, shapes: boxes } = data.blockCollisionShapes;
  const list = [blocks[name]].flat().map((id) => shapes.add(boxes[id].flat().map((n) => n * 16)));
  return new Set(list).size === 1 ? [list[0]] : list;
}

function toolOf({ material }: minecraftData.Block): string {
  if (material === 'coweb') return 'sword';
  return material?.match(/mineable\/(\w+)/)?.[1] ?? '';
}

function tierOf({ harvestTools }: minecraftData.Block): number {
  const tools = Object.keys(harvestTools ?? {}).map((id) => data.items[id].name);
  return 1 + TIERS.findIndex((tier) => tools.some((tool) => tool.startsWith(tier)));
}

const rows = data.blocksArray.map((block) => {
  const properties = block.states.map(({ name, values }) => [name, values ?? ['true', 'false']]);
  const drop = data.items[block.drops[0]]?.name ?? 'air';
  return JSON.stringify([
    block.name,
    propertySets.add(Object.fromEntries(properties)),
    block.defaultState - block.minStateId,
    block.hardness ?? -1,
    block.resistance,
    shapeLists.add(shapeList(block.name)),
    toolOf(block),
    tierOf(block),
    block.transparent ? 0 : 1,
    drop === block.name ? '' : drop,
  ]);
});

function table(name: string, type: string, lines: Iterable<string>): string {
  return `export const ${name}: readonly ${type}[] = [\n${[...lines].join(',\n')}\n];\n`;
}

const text = `/*! The blocks of Minecraft Java 1.20.1, from minecraft-data ${manifest.version} by PrismarineJS
 * (https://github.com/PrismarineJS/minecraft-data), MIT licence. */
// Written by tools/generate-blocks.ts.

/** An empty \`drop\` is the block's own item. */
type Row = readonly [name: string, propertySet: number, defaultOffset: number, hardness: number,
  resistance: number, shapeList: number, tool: string, tier: number, opaque: 0 | 1, drop: string];

${table('BLOCK_ROWS', 'Row', rows)}
${table('PROPERTY_SETS', 'Readonly<Record<string, readonly string[]>>', propertySets.indices.keys())}
/** A shape for each state of a block, or one for all of them. */
${table('SHAPE_LISTS', '(readonly number[])', shapeLists.indices.keys())}
/** Collision boxes in sixteenths, six numbers each. Shape 0 is empty and 1 is the full cube. */
${table('SHAPES', '(readonly number[])', shapes.indices.keys())}`;

writeFileSync(new URL('../src/voxel/data/blocks.ts', import.meta.url), text);
