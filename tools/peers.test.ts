// Other libraries read what we write. It needs the packages of this folder, and the corpus.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { Schematic as Nucleation } from 'nucleation';
import { readStructureFile } from '../src/formats/files/read.ts';
import { readLitematic, writeLitematic } from '../src/formats/schematics/litematic.ts';
import { readSponge, writeSponge } from '../src/formats/schematics/sponge.ts';
import { formatState, parseState } from '../src/voxel/block-state.ts';
import { cellPos, NO_CELL } from '../src/voxel/structure.ts';
import { corpusFiles, corpusPath } from '../test/support/corpus.ts';

const require = createRequire(import.meta.url);
const { Schematic } = require('prismarine-schematic');
const { Vec3 } = require('vec3');

const SAMPLES = [
  corpusPath('schematics', 'brewer.litematic'),
  ...corpusFiles('templates', '.nbt').filter((_, index) => index % 20 === 0),
]
  .map((path) => ({ path, structure: readStructureFile(path) }))
  .filter(({ structure }) => structure.cells.length > 0);

function assertCells({ path, structure }, stateAt, passOver = /^$/) {
  for (const [index, entry] of structure.cells.entries()) {
    const expected = entry === NO_CELL ? 'structure_void' : formatState(structure.palette[entry]);
    if (passOver.test(expected)) continue;
    const pos = cellPos(structure.size, index);
    assert.equal(formatState(stateAt(pos)), expected, `${path} at ${pos}`);
  }
}

test('prismarine-schematic reads our Sponge 2 files', async () => {
  for (const sample of SAMPLES) {
    const theirs = await Schematic.read(Buffer.from(writeSponge(sample.structure, 2)), '1.20.1');
    const stateAt = (pos) => {
      const block = theirs.getBlock(new Vec3(...pos).plus(theirs.start()));
      return { name: block.name, properties: block.getProperties() };
    };
    // It takes a number for its place among the values, so it misreads those that start at 1.
    assertCells(
      sample,
      stateAt,
      /(delay|eggs|pickles|layers|candles|distance|flower_amount)=|cauldron\[/,
    );
  }
});

const WRITERS = {
  'Sponge 2': (structure) => writeSponge(structure, 2),
  'Sponge 3': (structure) => writeSponge(structure, 3),
  litematic: (structure) => writeLitematic({ ...structure, metadata: undefined }, 'sample'),
};

for (const [name, write] of Object.entries(WRITERS)) {
  test(`nucleation reads our ${name} files`, () => {
    for (const sample of SAMPLES) {
      const theirs = Nucleation.fromData([...write(sample.structure)]);
      assertCells(sample, (pos) => parseState(theirs.getBlockString(...pos)));
      const { blockEntities, entities } = sample.structure;
      const counts = [JSON.parse(theirs.getAllBlockEntitiesJson()).length, theirs.entityCount()];
      assert.deepEqual(counts, [blockEntities.size, entities.length], sample.path);
    }
  });
}

test('we read what nucleation writes', () => {
  const [sample] = SAMPLES;
  const theirs = Nucleation.fromData([...WRITERS.litematic(sample.structure)]);
  const schem = readSponge(Buffer.from(theirs.toSchematicB64(), 'base64'));
  for (const back of [schem, readLitematic(Buffer.from(theirs.toLitematicB64(), 'base64'))]) {
    const [width, , depth] = back.size;
    assertCells(sample, ([x, y, z]) => back.palette[back.cells[(y * depth + z) * width + x]]);
    assert.equal(back.blockEntities.size, sample.structure.blockEntities.size);
  }
});
