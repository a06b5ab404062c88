import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tag } from '../../src/voxel/tag.ts';
import { createWorld } from '../../steps/create-world.ts';
import { folderWith } from '../support/folders.ts';
import { parseStep } from '../support/parse-step.ts';
import { playFeature } from '../support/play.ts';
import { writeSave } from '../support/saves.ts';
import { build } from '../support/structures.ts';

/** Across chunks -1,0 and 0,0. */
function saveWith(block, fields = {}, folder = folderWith()) {
  const street = build([4, 1, 1], { '0,0,0 to 2,0,0': block, '3,0,0': 'chest{Lock:"key"}' });
  return writeSave(folder, street, [-2, 70, 5], fields).replaceAll('\\', '/');
}

async function play(save, steps) {
  const [result] = await playFeature(
    `Feature: F\nScenario: S\nGiven the terrain is the save "${save}"\n${steps}`,
  );
  return result;
}

async function passes(save, steps) {
  const { status, message } = await play(save, steps);
  assert.equal(status, 'passed', message);
}

test("a save's finished chunks are the terrain, and the others are generated", async () => {
  await passes(
    saveWith('bricks', { '-1,0': { Status: tag('string', 'minecraft:features') } }),
    `Then the block at 0,70,5 should be "bricks"
     And the block at 1,70,5 should be 'chest{Lock:"key"}'
     And the block at 0,63,5 should be "air"
     And the block at -1,70,5 should be "air"
     And the block at -1,63,5 should be "stone"`,
  );
});

test('a scenario sees what the save holds when it begins', async () => {
  const save = saveWith('bricks');
  await passes(save, 'Then the block at 0,70,5 should be "bricks"');
  await passes(saveWith('sand', {}, save), 'Then the block at 0,70,5 should be "sand"');
});

test('worlds that perform the same step, as the points of a sweep do, share none of their changes', () => {
  const { definition, args } = parseStep(`the terrain is the save "${saveWith('bricks')}"`);
  const step = { action: definition, args };
  for (let point = 0; point < 3; point++) {
    const world = createWorld();
    world.perform(step);
    const level = world.touch([0, 70, 5]);
    assert.equal(level.getBlock(0, 70, 5), level.registry.state('bricks'));
    assert.deepEqual(level.getBlockEntity(1, 70, 5).Lock, tag('string', 'key'));
    for (const x of [0, 1]) level.setBlock(x, 70, 5, level.registry.state('stone'), 3);
  }
});

test('a chunk that cannot be read is named', async () => {
  const save = saveWith('bricks', { '0,0': { xPos: tag('int', 9) } });
  const { status, message } = await play(save, 'Then the block at 0,70,5 should be "bricks"');
  assert.equal(status, 'failed');
  assert.match(message, /r\.0\.0\.mca: chunk 0,0: it says that it is chunk 9,0/);
});
