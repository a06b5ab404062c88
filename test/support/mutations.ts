import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { gunzip, gzip, isGzip } from '../../src/formats/compression.ts';
import { volume } from '../../src/voxel/box.ts';
import { InputError } from '../../src/voxel/input-error.ts';
import { NO_CELL } from '../../src/voxel/structure.ts';

const edit = fc.record({
  kind: fc.constantFrom('set', 'set', 'set', 'insert', 'delete', 'cut'),
  where: fc.noBias(fc.nat()),
  value: fc.oneof(fc.nat(255), fc.nat(12), fc.constantFrom(...Buffer.from('-09"[]{},:ex'), 255)),
});

function mutate(bytes, edits) {
  const list = [...bytes];
  for (const { kind, where, value } of edits) {
    const at = where % (list.length || 1);
    if (kind === 'cut') list.length = at;
    else list.splice(at, kind === 'insert' ? 0 : 1, ...(kind === 'delete' ? [] : [value]));
  }
  return Uint8Array.from(list);
}

export function assertSound({ size, cells, palette, blockEntities }) {
  assert.equal(cells.length, volume(size));
  assert.ok(cells.subarray(0, 10_000).every((cell) => cell < palette.length || cell === NO_CELL));
  assert.ok([...blockEntities.keys()].every((index) => index >= 0 && index < cells.length));
}

export function survives(name, bytes, read) {
  test(`mutated ${name}`, () => {
    read(bytes);
    // Damage to the packed bytes would only ever meet the checksum.
    const [inner, pack] = isGzip(bytes) ? [gunzip(bytes), gzip] : [bytes, (plain) => plain];
    let refused = 0;
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        try {
          read(pack(mutate(inner, edits)));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          assert.doesNotMatch(error.message, /\n/);
          refused++;
        }
      }),
      { seed: 1, numRuns: Number(process.env.MUTATIONS ?? 400) },
    );
    assert.ok(refused > 0);
  });
}
