import assert from 'node:assert/strict';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { command, ROOT } from '../support/cli.ts';
import { folderWith } from '../support/folders.ts';

const BRICK =
  '{DataVersion:3465,size:[1,1,1],palette:[{Name:"minecraft:bricks"}],blocks:[{pos:[0,0,0],state:0}]}';

const project = (steps, files = {}) =>
  folderWith({
    'features/builds/brick.snbt': BRICK,
    'features/a.feature': `Feature: F
      Scenario: S
        Given the scenario's files are in "builds"
        And the view distance is 1 chunk
        And Ada is a creative operator at 200,64,100
        And the structure "demo:brick" is read from "brick.snbt"
        ${steps}`,
    ...files,
  });

/** As a checkout and its reports are, from CI to a desk. */
function moved(folder) {
  const elsewhere = join(folderWith(), 'moved');
  renameSync(folder, elsewhere);
  return elsewhere;
}

const statusOf = async (folder, ...args) => (await command(folder, args)).status;

test("a sweep's failure finds its scenario's files after the project has moved", async () => {
  const folder = project('When Ada places "demo:brick" at 205,64,100');
  const bug = ['--bug', 'before-image-not-synced'];
  const flags = ['--json', '--workers', '1', '--second-faults', '0'];
  const { json } = await command(folder, ['sweep', 'features', ...flags, ...bug]);
  const [{ feature, fault }] = json.failures;
  assert.match(fault, /^a power loss/);
  const elsewhere = moved(folder);
  assert.equal(await statusOf(elsewhere, 'run', feature), 0);
  assert.equal(await statusOf(elsewhere, 'run', feature, ...bug), 1);
});

test('so does a varied one, and as it is printed it runs beside the original', async () => {
  const engine = `export const engine = { name: 'east', capabilities: [], start: () => ({
    hooks: { aroundPlayerAct: (run, _player, { pos }) => void (pos[0] > 0 && run()) } }) };`;
  const folder = project(
    `And the block at 202,64,100 is "stone"
     When Ada mines 202,64,100
     Then the block at 202,64,100 should be "air"`,
    { 'east.mjs': engine },
  );
  const east = ['--engine', 'east.mjs'];
  const { stdout } = await command(folder, ['run', 'features', '--vary', '5', ...east]);
  const [, file] = /repeat: .* run (\S+) /.exec(stdout);
  const [printed] = /Feature: F[\s\S]*should be "air"/.exec(stdout);
  const elsewhere = moved(folder);
  writeFileSync(join(elsewhere, 'features/b.feature'), printed);
  for (const path of [file, 'features/b.feature']) {
    assert.equal(await statusOf(elsewhere, 'run', path, '--out', 'again'), 0, path);
    assert.equal(await statusOf(elsewhere, 'run', path, '--out', 'again', ...east), 1, path);
  }
});

test('the copies that a landmark is compared with find the files too', async () => {
  const folder = folderWith({
    'builds/brick.snbt': BRICK,
    'a.feature': `Feature: F
      Scenario: S
        Given the scenario's files are in "builds"
        And the structure "demo:brick" is read from "brick.snbt"
        And the structure "demo:brick" generates at 4,64,4
        Then the landmark should come out the same under 2 schedules`,
  });
  const tower = ['--engine', join(ROOT, 'examples/tower/engine.ts')];
  const { status, stdout } = await command(folder, ['run', 'a.feature', ...tower]);
  assert.equal(status, 0, stdout);
});

test('a modgen export in that folder generates the world', async () => {
  const folder = folderWith({
    'builds/brick.snbt': BRICK,
    'a.feature': `Feature: F
      Scenario: S
        Given the scenario's files are in "builds"
        And the installed map is the export in "lab"
        Then the block at 0,0,0 should be "bricks"`,
  });
  const convert = ['convert', 'builds/brick.snbt', 'builds/lab', '--to', 'modgen'];
  assert.equal(await statusOf(folder, ...convert), 0);
  const { status, stdout } = await command(folder, ['run', 'a.feature']);
  assert.equal(status, 0, stdout);
});
