import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseBlockSpec } from '../../src/formats/block-spec.ts';
import { gzip } from '../../src/formats/compression.ts';
import { writeNbt } from '../../src/formats/nbt/nbt.ts';
import { formatCompound, parseCompound } from '../../src/formats/nbt/snbt.ts';
import { formatState } from '../../src/voxel/block-state.ts';
import { boxBetween } from '../../src/voxel/box.ts';
import { InputError } from '../../src/voxel/input-error.ts';
import { cellIndex, cellPos, NO_CELL } from '../../src/voxel/structure.ts';
import { StructureBuilder } from '../../src/voxel/structure-builder.ts';
import { listTag, tag } from '../../src/voxel/tag.ts';

/** From rows such as `{ '0,0,0 to 2,0,2': 'stone' }`. Later rows win. */
export function build(size, rows) {
  const builder = new StructureBuilder(size);
  for (const [place, text] of Object.entries(rows)) {
    const [from, to = from] = place.split(' to ').map((pos) => pos.split(',').map(Number));
    const { state, nbt } = parseBlockSpec(text);
    builder.fill(boxBetween(from, to), state, nbt);
  }
  return builder.build();
}

export function spellAt(structure, ...pos) {
  const index = cellIndex(structure.size, ...pos);
  if (structure.cells[index] === NO_CELL) return undefined;
  const nbt = structure.blockEntities.get(index);
  return formatState(structure.palette[structure.cells[index]]) + (nbt ? formatCompound(nbt) : '');
}

/** The size and every cell as text, whatever the order of the palette. */
export function spellAll(structure) {
  const cells = Array.from(structure.cells, (_, i) =>
    spellAt(structure, ...cellPos(structure.size, i)),
  );
  return { size: structure.size, dataVersion: structure.dataVersion, cells };
}

export function refuses(run, message) {
  assert.throws(run, (error) => {
    assert.ok(error instanceof InputError, error.stack);
    assert.match(error.message, message);
    return true;
  });
}

const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.constantFrom('__proto__', 'constructor', '\0', '"\'\\\n', '\ufeff', '12b'),
);
const long = fc.tuple(fc.integer(), fc.integer());
const byte = fc.integer({ min: -128, max: 127 });

export const anyCompound = fc.letrec((tie) => {
  const values = {
    byte,
    short: fc.integer({ min: -32768, max: 32767 }),
    int: fc.integer(),
    long,
    float: fc.float(),
    double: fc.double(),
    string: text,
    byteArray: fc.array(byte),
    intArray: fc.array(fc.integer()),
    longArray: fc.array(long),
  };
  const tagsOf = ([type, value]) => [
    value.map((item) => tag(type, item)),
    fc.array(value, { minLength: 1, maxLength: 3 }).map((items) => listTag(type, items)),
  ];
  const nested = [
    ...tagsOf(['compound', tie('compound')]),
    tagsOf([
      'list',
      fc.array(byte, { minLength: 1 }).map((items) => listTag('byte', items).value),
    ])[1],
  ];
  const anyTag = fc.oneof(
    { maxDepth: 3 },
    fc.oneof(...Object.entries(values).flatMap(tagsOf)),
    ...nested,
  );
  return {
    compound: fc
      .array(fc.tuple(text, anyTag), { maxLength: 4 })
      .map((pairs) => Object.fromEntries(pairs)),
  };
}).compound;

/** With missing cells, block entities, and up to 300 states so that packed widths vary. */
export const anyStructure = fc
  .tuple(
    fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: 1, max: 9 }))),
    fc.integer({ min: 1, max: 300 }),
    fc.array(fc.nat(), { minLength: 1, maxLength: 700, size: 'max' }),
    anyCompound,
  )
  .map(([size, states, picks, data]) => {
    const builder = new StructureBuilder(size);
    for (let index = 0; index < builder.cells.length; index++) {
      const pick = picks[index % picks.length];
      if (index > 0 && pick % 7 === 0) continue;
      const state = { name: 'gears:cog', properties: { teeth: String(pick % states) } };
      const nbt =
        pick % 50 === 1
          ? { id: tag('string', 'gears:cog'), data: tag('compound', data) }
          : undefined;
      builder.set(cellPos(size, index), state, nbt);
    }
    return builder.build();
  });

export function hex(text) {
  return Buffer.from(text.replaceAll(' ', ''), 'hex');
}

/** SNBT as the bytes of a gzipped NBT file. */
export function nbtFile(text) {
  return gzip(writeNbt(parseCompound(text)));
}
