import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { runFeatures } from '../../src/cli/features/runner.ts';
import { findBug } from '../../src/cucumber/subject.ts';
import { playExactly, playSeed } from '../../src/harness/fuzz/play.ts';
import { shrink } from '../../src/harness/fuzz/shrink.ts';
import { printSteps } from '../../src/harness/print.ts';
import { worldSettings } from '../../steps/create-world.ts';
import { KITS } from '../../steps/kits.ts';
import { ROOT } from '../support/cli.ts';
import { folderWith } from '../support/folders.ts';
import { playFeature } from '../support/play.ts';

const PASTE = join(ROOT, 'examples/paste/engine.ts');

const COMMANDS = `export const engine = { name: 'we', capabilities: [], commandExamples: ['/fill 40'], start(host) {
  const todo = [];
  return {
    hooks: { onEndTick() { for (const write of todo.splice(0, 4)) write(); } },
    commands: {
      fill(player, [count]) {
        for (let x = 0; x < +count; x++)
          todo.push(() => player.level.setBlock(x, 64, 0, host.registry.state('bricks'), 2));
        return 'ok';
      },
      '/undo'() { throw new Error('always crashes'); },
    },
  };
} };`;

const engineAt = (text) => join(folderWith({ 'engine.mjs': text }), 'engine.mjs');

function firstFailure(settings, seedsMax) {
  for (let seed = 1; seed <= seedsMax; seed++) {
    const own = worldSettings({ ...settings, seed: String(seed) });
    const played = playSeed(own);
    if (played.violation) return shrink(own, played, played.violation);
  }
  return assert.fail(`${seedsMax} seeds pass`);
}

async function outcomes(selection) {
  const all = [];
  await runFeatures(selection, (result, world) =>
    all.push({ ...result, testedEngine: world.engineUse.wasTested }),
  );
  return all;
}

test('an engine that builds elsewhere than it was asked to fails within 5 seeds', () => {
  const { violation } = firstFailure({ bug: findBug(KITS, 'misplaces') }, 5);
  assert.equal(violation.invariant, 'jobs-keep-to-their-cells');
});

test("the contracts' scenarios do not depend on an engine's wording", async () => {
  const paths = [join(ROOT, 'features/{placement,protection,generation}/**/*.feature')];
  const engine = join(ROOT, 'test/support/reworded.ts');
  const results = await outcomes({ paths, engine });
  assert.deepEqual(
    results.filter(({ status }) => status === 'failed'),
    [],
  );
  assert.ok(results.filter(({ status }) => status === 'passed').length > 300);
});

test('watching changes no digest', () => {
  const blind = KITS.map((kit) => ({ ...kit, invariants: [] }));
  for (let seed = 1; seed <= 12; seed++) {
    const settings = worldSettings({ seed: String(seed), kits: KITS });
    const { world } = playSeed(settings);
    const unwatched = playExactly({ ...settings, kits: blind }, world.history);
    assert.equal(unwatched.world.digest, world.digest, `seed ${seed}`);
  }
});

test('a paste that changes nothing is a paste', async () => {
  const text = `Feature: F
    Scenario: S
      Given the structure "x" holds:
        | at             | block |
        | 0,0,0 to 9,0,9 | stone |
      And Ada is a creative operator at 0,64,15
      When Ada places "x" at 0,63,15
      Then the job should be complete`;
  assert.equal((await playFeature(text, { engine: PASTE }))[0].status, 'passed');
});

test("the fuzzer runs an engine's commands", async () => {
  const { engine } = await import(engineAt(COMMANDS));
  const { violation, steps } = firstFailure({ engine }, 50);
  assert.match(violation.message, /always crashes/);
  assert.match(printSteps(steps).at(-1), /runs "\/\/undo"/);
});

test('recovery is not passed where no verdict can judge it', async () => {
  const text = `Feature: F
    Scenario: S
      Given Ada is a creative operator at 0,64,5
      When Ada runs "/fill 40"
      And 3 ticks pass
      And the server is killed and restarts
      Then the interrupted work should recover`;
  const [{ status, message }] = await playFeature(text, { engine: engineAt(COMMANDS) });
  assert.equal(status, 'failed');
  assert.match(message, /No verdict covers the engine's work for 'Ada runs "\/fill 40"'/);
});

test('a scenario has tested the engine only if the engine had a part in it', async () => {
  const guard = `export const engine = { name: 'guard', capabilities: [], start: () => ({
    hooks: { filterExplosion: (cells) => cells.filter(([x]) => x < 100) } }) };`;
  const blast = (x) => `Scenario: At ${x}\nWhen an explosion of power 2 goes off at ${x},63,0\n`;
  const folder = folderWith({ 'a.feature': `Feature: F\n${blast(0)}${blast(100)}` });
  const results = await outcomes({ paths: [folder], engine: engineAt(guard) });
  assert.deepEqual(
    results.map(({ testedEngine }) => testedEngine),
    [false, true],
  );
});

test('what the invariants ask an engine in every scenario is no test of it', async () => {
  const folder = folderWith({
    'a.feature': `Feature: F
      Background:
        Given Ada is a creative operator at 0,64,0
      Scenario: Only the game
        When the block at 5,64,0 is "stone"
      Scenario: A paste
        Given the structure "hut" holds:
          | at    | block |
          | 0,0,0 | stone |
        When Ada places "hut" at 5,64,0`,
  });
  const results = await outcomes({ paths: [folder], engine: PASTE });
  assert.deepEqual(
    results.map(({ status, testedEngine }) => `${status} ${testedEngine}`),
    ['passed false', 'passed true'],
  );
});
