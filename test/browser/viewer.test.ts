import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { read } from 'nbtify';
import { cli } from '../support/cli.ts';
import { folderWith } from '../support/folders.ts';
import { visit } from './visit.ts';

const HOSTILE = '</script><img src=x onerror=window.hacked=1>';

const SIGN = `Feature: Signs
  Scenario: The inn ${HOSTILE}
    Given a flat world
    And columns 4,4 to 43,43 are protected
    And Ada is a creative operator at 1,64,18
    And the blocks from 6,64,17 to 9,66,18 are "oak_planks"
    And the block at 5,64,20 is 'oak_sign{Text:"${HOSTILE}"}'
    And a "sheep" at 0,64,23
    And a bucket of water is emptied at -3,64,26
    When 30 ticks pass
    And the server stops and restarts
    And 10 ticks pass
    And Ada's packets take exactly 3 ticks
    And the packets in flight arrive
    And Ada is given permission level 0
    And Ada mines 5,64,20
    Then Ada should see what the server has
`;

const STAIRS = `Feature: Stairs
  Scenario: A turned hut
    Given Ada is a creative operator at 92,64,96
    And the bundle "demo:hut" holds:
      | at             | block                   |
      | 0,0,0 to 4,0,4 | oak_planks              |
      | 0,1,0 to 4,1,0 | oak_fence               |
      | 2,1,2          | oak_stairs[facing=west] |
    When Ada places "demo:hut" at 100,64,100 turned 90 degrees
    Then the block at 98,65,102 should be "oak_stairs[facing=south]"
`;

test('the viewer opens at the failure, shows client against server, and keeps text as text', async () => {
  const folder = folderWith({ 'sign.feature': SIGN });
  const { json } = cli(folder, [
    'replay',
    'sign.feature',
    '--bug',
    'data-only-before-ack',
    '--json',
  ]);
  assert.equal(json.failed, true);
  await visit(join(folder, json.viewer), 'client', async (page, text) => {
    assert.equal(await text('h1'), `The inn ${HOSTILE}`);
    assert.doesNotMatch(await text('header'), /second run differs/);
    assert.match(await text('#moment'), /^tick (\d+) of \1$/);
    assert.match(await text('#cell-title'), /5,64,20/);
    const [server, client] = (await text('#cell-state')).split('\n').slice(-2);
    assert.ok(server.startsWith('server:') && server.includes(HOSTILE));
    assert.ok(client.startsWith('Ada:') && !client.includes(HOSTILE));
    await page.selectOption('#side', 'Ada');
    assert.match(await text('#marks'), /Ada and the server differ \(1\)/);
  });
});

test('it scrubs, follows the steps, and tells a clicked cell its history', async () => {
  const folder = folderWith({ 'stairs.feature': STAIRS });
  const { json } = cli(folder, ['replay', 'stairs.feature', '--json']);
  await visit(join(folder, json.viewer), 'expected', async (page, text) => {
    assert.match(
      await text('#cell-state'),
      /expected: oak_stairs\[facing=south\]\nserver: +oak_stairs\[facing=north/,
    );
    assert.match(await text('#history'), /air -> oak_stairs.*the atelier engine/);
    await page.locator('#scrubber').fill('1');
    assert.match(await text('#cell-state'), /server: +air/);
    assert.match(await text('#steps .now'), /the bundle "demo:hut" holds/);
    await page.keyboard.press(']');
    assert.match(await text('#steps .now'), /Ada places/);
    await page.keyboard.press('End');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('d');
    assert.match(await text('#cell-title'), /99,64,102/);
    assert.match(await text('#cell-state'), /server: +oak_planks/);
    for (const view of ['#layer', '#isometric']) {
      const before = await text('#cell-title');
      const { width, height } = await page.locator(view).boundingBox();
      await page.locator(view).click({ position: { x: width * 0.42, y: height * 0.6 } });
      assert.notEqual(await text('#cell-title'), before);
    }
    await page.click('#end');
    await page.keyboard.press('v');
    assert.equal(await text('#layer-title'), 'Layer y=65, north up');
    assert.equal(await page.inputValue('#side'), 'expected');
  });
});

test('with 100,000 events it holds only the rows around the present', async () => {
  const fills = Array.from(
    { length: 64 },
    (_, round) =>
      `And the blocks from 0,64,0 to 19,67,19 are "${round % 2 ? 'stone' : 'glass'}"\nAnd 50 ticks pass`,
  );
  const folder = folderWith({ 'busy.feature': `Feature:\nScenario: Busy\n${fills.join('\n')}` });
  const { json } = cli(folder, ['replay', 'busy.feature', '--json']);
  await visit(join(folder, json.viewer), 'busy', async (page, text) => {
    assert.ok(
      (await page.evaluate(
        'JSON.parse(document.getElementById("film").textContent).events.length',
      )) >= 100_000,
    );
    await page.locator('#scrubber').fill('30');
    assert.match(await text('#cell-state'), /glass/);
    await page.locator('#scrubber').fill('80');
    assert.match(await text('#cell-state'), /stone/);
    assert.ok((await page.locator('li').count()) < 500);
  });
});

test("Cucumber's report has a failure's picture, its cells and its viewer", async () => {
  const folder = folderWith({
    '<script>.feature': STAIRS.replace('A turned hut', HOSTILE),
    'other.feature': 'Feature: Other\nScenario: On another thread\nWhen 1 tick passes\n',
  });
  const [{ viewer }] = cli(folder, ['run', '.', '--workers', '2', '--json']).json.failures;
  const report = join(folder, 'reports/report.html');
  const [, body] = /"body":"([^"]+)"[^}]*"fileName":"corner_92_62_96.nbt"/.exec(
    readFileSync(report, 'utf8'),
  );
  const { data } = await read(Buffer.from(body, 'base64'), { endian: 'big', compression: 'gzip' });
  assert.equal(Number(data.DataVersion), 3465);
  assert.equal(data.blocks.length, 13 * 12 * 13);
  assert.ok(
    data.palette.some(
      ({ Name, Properties }) => Name === 'minecraft:oak_stairs' && Properties.facing === 'north',
    ),
  );
  await visit(report, 'report', async (page) => {
    await page.getByText('other.feature').waitFor();
    await page.getByText(/Attached Image/).click();
    await page.locator('img[src^="data:image/svg+xml"]').scrollIntoViewIfNeeded();
    assert.equal(
      join('reports', await page.locator('a[href^="viewers/"]').getAttribute('href')),
      viewer,
    );
  });
});

test("a campaign's page links each cause to its viewer", async () => {
  const folder = folderWith();
  cli(folder, ['fuzz', '--bug', 'no-piston-guard', '--seed', '1', '--fail-fast', '--workers', '1']);
  await visit(join(folder, 'reports/campaign.html'), 'campaign', async (_page, text) => {
    assert.match(await text('body'), /causes? of failure[\s\S]*a minute[\s\S]*probes reached/);
  });
  await visit(join(folder, 'reports/campaign.html'), 'shrunk', async (page, text) => {
    await page.getByText('Open it in the viewer').first().click();
    await page.waitForSelector('#steps li');
    assert.match(await text('#steps'), /piston/);
  });
});

test('it shows a generated world, with the landmark that was painted there', async () => {
  const folder = folderWith({
    'town.feature': `Feature: Town
  Scenario: The door of a house
    Given a generated world
    And the world tree stands at -500,0
    And a Great Plains region is centred on 512,0
    Then the block at 448,65,-58 should be "iron_door"
`,
  });
  const { json } = cli(folder, ['replay', 'town.feature', '--json']);
  await visit(join(folder, json.viewer), 'landmark', async (_page, text) => {
    assert.match(await text('#cell-state'), /expected: iron_door\nserver: +oak_door/);
  });
});
