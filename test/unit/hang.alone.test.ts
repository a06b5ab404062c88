// These mostly wait, so they have a process of their own.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playExactly } from '../../src/harness/fuzz/play.ts';
import { step, ticksPass } from '../../src/harness/index.ts';
import { worldSettings } from '../../steps/create-world.ts';
import { cli, command } from '../support/cli.ts';
import { folderWith } from '../support/folders.ts';
import { parseStep } from '../support/parse-step.ts';

const ENGINES = {
  'hangs.ts': `const never = new Int32Array(new SharedArrayBuffer(4));
    export const engine = { name: 'mine', capabilities: [], start: (host: any) => ({
      hooks: { onEndTick() { while (host.tick() > 2) Atomics.wait(never, 0, 0, 5); } },
    }) };`,
};

test('an engine that hangs is a failure with a seed', async () => {
  const folder = folderWith(ENGINES);
  const args = ['--engine', 'hangs.ts', '--timeout', '2', '--json'];
  const [{ seed, invariant, feature }] = cli(folder, [
    'fuzz',
    '--seed',
    '2',
    '--seeds',
    '1',
    '--workers',
    '1',
    ...args,
  ]).json.failures;
  assert.deepEqual([seed.split('@')[0], invariant], ['2', 'hang']);
  assert.match(
    (await command(folder, ['run', feature, ...args])).json.failures[0].message,
    /hang: no answer/,
  );
});

test('a history that is slow, but advances, is no hang', () => {
  const nap = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);
  const engine = { name: 'slow', capabilities: [], start: () => ({ hooks: { onEndTick: nap } }) };
  const settings = { ...worldSettings({ engine }), timeout: 1 };
  const { world, violation } = playExactly(settings, [step(ticksPass, 45)]);
  assert.equal(violation, undefined);
  assert.equal(world.simulation.clock.tick, 45);
});

test('nor is one step in which chunk after chunk is generated', () => {
  const nap = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);
  const engine = { name: 'slow', capabilities: [], start: () => ({ hooks: { onChunkLoad: nap } }) };
  const settings = { ...worldSettings({ engine }), timeout: 1 };
  const { definition, args } = parseStep('chunks 0,0 to 6,6 are generated');
  assert.equal(playExactly(settings, [{ action: definition, args }]).violation?.message, undefined);
});
