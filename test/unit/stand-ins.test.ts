import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import * as fc from 'fast-check';
import standIn from '../../tools/build/stand-ins/cucumber-expressions.cjs';
import exec from '../../tools/build/stand-ins/regexp-match-indices.cjs';

const real = createRequire(import.meta.url)('@cucumber/cucumber-expressions');

const joined = (parts, maxLength) =>
  fc.string({ unit: fc.constantFrom(...parts.split('|')), maxLength });

test("the command's expressions match, and are refused, as Cucumber's are", () => {
  const registry = new real.ParameterTypeRegistry();
  const lines = fc.sample(joined('a|b| |ab |1|s|,', 4), { seed: 1, numRuns: 300 });
  const matches = ({ CucumberExpression }, source) => {
    let expression: { match(line: string): { group: object }[] | null };
    try {
      expression = new CucumberExpression(source, registry);
    } catch (error) {
      return error.message;
    }
    return lines.map((line) => expression.match(line)?.map(({ group }) => group));
  };
  const sources = joined('a|a|b| | |ab |,|(s)|a/b|/|{int}|{}|{no}|(|)|{|\\', 5);
  const property = fc.property(sources, (source) =>
    assert.deepEqual(matches(standIn, source), matches(real, source)),
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("the command's patterns give their groups' places, however often they are tried", () => {
  const pattern = /A(b+)/gi;
  for (const _ of [1, 2]) assert.deepEqual(exec(pattern, ' abb').indices[1], [2, 4]);
});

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
