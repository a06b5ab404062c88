import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeTemplate } from '../../src/formats/template/template.ts';
import { cli } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folders.ts';
import { writeSave } from '../support/saves.ts';
import { build } from '../support/structures.ts';
import { visit } from './visit.ts';

const NAME = '<script>window.hacked=1<img src=x onerror=window.hacked=1>';
const SIGN = 'oak_sign{Text:"</script><img src=x onerror=window.hacked=1>"}';
const CORNER = [11, 64, -3];

const inn = (changes) =>
  build([9, 4, 6], {
    '0,0,0 to 8,3,5': 'air',
    '0,0,0 to 8,0,5': 'oak_planks',
    '0,1,0 to 8,2,0': 'stone_bricks',
    '3,1,3': 'oak_sign{Text:"Inn"}',
    '6,3,3': 'sand',
    '1,1,4': 'oak_door[half=lower]',
    ...changes,
  });
const doctored = inn({ '5,1,0 to 5,2,0': 'air', '7,1,4 to 7,3,4': 'oak_log', '3,1,3': SIGN });

const folder = folderWith();
writeSave(join(folder, NAME), doctored, CORNER);
for (const [name, structure] of Object.entries({ inn: inn(), [NAME]: doctored })) {
  writeFiles(folder, { [`${name}.nbt`]: writeTemplate(structure) });
}

function pageOf(args) {
  return join(folder, cli(folder, [...args, '--json']).json.page);
}

test('check draws each finding, under a file name that stays text', async () => {
  await visit(pageOf(['check', `${NAME}.nbt`]), 'check', async (page, text) => {
    assert.equal(await text('h2'), `${NAME}.nbt`);
    assert.match(await text('section'), /sand falls[\s\S]*6,3,3/);
    assert.equal(await page.locator('svg').count(), 2);
  });
});

for (const [command, ...args] of [
  ['diff', 'inn.nbt', `${NAME}.nbt`],
  ['audit', NAME, '--bundle', 'inn.nbt', '--at', CORNER.join()],
]) {
  test(`${command} draws the differences, and keeps names and signs as text`, async () => {
    await visit(pageOf([command, ...args]), command, async (page, text) => {
      const title = await text('h1');
      assert.ok(title.includes(NAME) && title.endsWith('6 differences'), title);
      assert.ok((await text('body')).includes(SIGN.slice('oak_sign{'.length, -1)));
      assert.ok((await page.locator('svg').count()) >= 2);
    });
  });
}
