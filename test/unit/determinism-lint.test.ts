import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/cli.ts';
import { folderWith } from '../support/folders.ts';

const BANNED = {
  'src/sim/engine.ts': "import '../engines/a.ts';",
  'src/engines/sim.ts': "import '../sim/a.ts';",
  'src/voxel/upward.ts': "import '../formats/a.ts';",
  'src/harness/upward.ts': "import '../cli/a.ts';",
  'src/sim/files.ts': "import 'node:fs';",
  'src/sim/random.ts': 'export const a = () => Math.random();',
  'src/engines/clock.ts': 'export const a = () => Date.now();',
  'src/engines/timer.ts': 'export const a = () => setTimeout(a);',
  'src/engines/promise.ts': 'export const a = async () => await a;',
  'src/engines/state.ts': 'let a = 0;\nexport const b = () => a++;',
};

test('the linter holds the import directions and the determinism bans', () => {
  const copied = ['biome.json', 'tools/determinism.grit', '.gitignore'].map((file) => [
    file,
    readFileSync(join(ROOT, file)),
  ]);
  const allowed = { 'src/sim/fine.ts': "import '../port/a.ts';" };
  const cwd = folderWith({ ...Object.fromEntries(copied), ...BANNED, ...allowed });
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github', 'src'], {
    cwd,
    encoding: 'utf8',
  });
  const flagged = Array.from(
    stdout.matchAll(/^::error .*file=.*?(src\/[^,]+)/gm),
    ([, file]) => file,
  );
  assert.deepEqual(new Set(flagged), new Set(Object.keys(BANNED)));
});
