import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folderWith } from '../support/folders.ts';
import { packed, projectWith, shell, succeed } from '../support/installed.ts';

const modules = join(projectWith(packed()), 'node_modules');

function project(files = {}) {
  const folder = folderWith({ 'package.json': '{}', ...files });
  symlinkSync(modules, join(folder, 'node_modules'), 'junction');
  return folder;
}

for (const [name, scenariosMin, linesMax] of [
  ['paste', 100, 99],
  ['fast-paste', 100, Infinity],
  ['claims', 200, Infinity],
  ['tower', 30, 99],
]) {
  test(`the ${name} example meets its contract, and its planted bugs are caught`, () => {
    const folder = project();
    const sim = (args) => JSON.parse(succeed(folder, `npx atelier-sim ${args} --json`));
    succeed(folder, `npx atelier-sim init --example ${name}`);
    const lines = readFileSync(join(folder, 'engine.ts'), 'utf8').trimEnd().split('\n');
    assert.ok(lines.length <= linesMax);
    assert.ok(sim('run').testedEngine >= scenariosMin);
    assert.ok(sim('run --game 26.1.2').testedEngine >= scenariosMin);
    assert.ok(sim('run features').testedEngine > 0);
    // The seed decides which bits flip.
    for (const seed of [1, 2]) assert.ok(sim(`sweep --second-faults 0 --seed ${seed}`).points > 0);
    assert.equal(sim('fuzz --seed 1 --seeds 200 --timeout 120').seeds, 200);
    assert.ok(sim('bugs --prove').bugs.length >= 5);
  });
}

test('the shipped suite does not pass an engine that none of it tests', () => {
  const folder = project({
    'idle.mjs': 'export const engine = { name: "idle", capabilities: [], start: () => ({}) };',
  });
  const { status, output } = shell(folder, 'npx atelier-sim run --engine idle.mjs');
  assert.equal(status, 2);
  assert.match(output, /^0 scenarios tested the engine/m);
  assert.match(output, /no shipped scenario tests this engine/);
});
