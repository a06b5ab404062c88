import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import exec from '../../tools/build/stand-ins/regexp-match-indices.cjs';

const PARTS = ' a| b|ab |?|*|+|{0,1}|(|(?:|(?!|)|)|\\(|\\ |[ (]|[^\\]a]|.|^|$'
  .split('|')
  .concat('|');

test("the command's step matcher finds what a regular expression finds", () => {
  const source = fc.array(fc.constantFrom(...PARTS), { maxLength: 6 }).map((all) => all.join(''));
  const line = fc.string({
    unit: fc.constantFrom(' a', ' b', 'ab ', ' ', ' A', '('),
    maxLength: 4,
  });
  const property = fc.property(source, fc.constantFrom('', 'i'), line, (pattern, flags, text) => {
    let expected: unknown;
    try {
      expected = new RegExp(pattern, `${flags}d`).exec(text);
    } catch {
      fc.pre(false);
    }
    assert.deepEqual(exec(new RegExp(pattern, flags), text), expected);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
