import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ABSENT_FROM_BLOCKS, ABSENT_FROM_ENTITIES } from '../../src/sim/index.ts';
import { matches } from '../../src/voxel/block-tags.ts';
import { NEWEST_GAME } from '../../src/voxel/game-version.ts';
import { command } from '../support/cli.ts';
import { folderWith } from '../support/folders.ts';

const FEATURE = `Feature: A kitchen
Scenario: Ovens
Given a flat world
And the block at 0,64,0 is "furnace"
And the block at 1,64,0 is "smoker"
And the block at 0,64,0 is "air"
And a "tnt_minecart" at 4,64,4
Then the block at 0,64,0 should be "air"
Scenario: Nothing is missing
Given a flat world
And the block at 0,64,0 is "comparator"
Then the block at 0,64,0 should be "comparator"
`;

test('a run names what its scenarios used that is not simulated, above its result', async () => {
  const folder = folderWith({ 'a.feature': FEATURE });
  const { stdout } = await command(folder, ['run', 'a.feature', '--seeds', '2']);
  const lines = stdout.trimEnd().split('\n');
  assert.deepEqual(lines.slice(0, -2), [
    'not simulated: smelting and cooking, for furnace, smoker (a.feature:2)',
    'not simulated: exploding, for tnt_minecart (a.feature:2)',
    '0 scenarios tested the engine, and 4 did not',
  ]);
  assert.equal(lines.at(-1), '4 passed, 0 failed');
});

test('every word of the table names a block or an entity of the game', () => {
  const tables = [
    [ABSENT_FROM_BLOCKS, NEWEST_GAME.registry.blocks.map(({ shortName }) => shortName)],
    [ABSENT_FROM_ENTITIES, [...NEWEST_GAME.entities.keys(), 'potion']],
  ];
  for (const [rows, names] of tables) {
    for (const word of rows.flatMap(([pattern]) => pattern.split(/\s+/))) {
      assert.ok(
        names.some((name) => matches(name, word.replace('!', ''))),
        word,
      );
    }
  }
});
