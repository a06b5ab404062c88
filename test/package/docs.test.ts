// Follows each page in an empty folder. `<!-- file: NAME -->` saves the next code block, and
// `<!-- copy: PATH as NAME -->` a file of ours. A command must exit with 0, or with 1 if it ends
// in "# fails", or with 2 after "# is refused".

import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folders.ts';
import { packed, projectWith, shell, succeed } from '../support/installed.ts';

const modules = join(projectWith(packed()), 'node_modules');
const PARTS =
  /<!-- copy: (\S+) as (\S+) -->|(?:<!-- file: (\S+) -->\s*)?^```(\w*)\n([\s\S]*?)^```/gm;

function runScenario(folder, text) {
  const scenario = /^\s*Scenario/m.test(text) ? text : `Scenario: From the docs\n${text}`;
  const feature = /^\s*Feature:/m.test(text) ? text : `Feature: Docs\n${scenario}`;
  writeFiles(folder, { 'page.feature': feature });
  const bug = /# It fails with --bug (\S+)/.exec(text)?.[1];
  const { passed, skipped } = JSON.parse(
    succeed(folder, 'npx atelier-sim run page.feature --json'),
  );
  assert.ok(passed > 0 && skipped === 0, text);
  if (bug) assert.equal(shell(folder, `npx atelier-sim run page.feature --bug ${bug}`).status, 1);
}

function runCommands(folder, text) {
  // The others install or test the project, which this run is doing.
  for (const line of text.split('\n').filter((line) => /^(npx|node|mkdir|mv) /.test(line))) {
    const { status, output } = shell(folder, line.replace(/\s+# .*/, ''));
    assert.equal(status, /# fails/.test(line) ? 1 : /# is refused/.test(line) ? 2 : 0, output);
  }
}

for (const page of [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  const parts = [...text.matchAll(PARTS)];
  if (!parts.some(([, , , , language]) => language === 'sh' || language === 'gherkin')) continue;
  test(`the commands and scenarios of ${page} work`, () => {
    const folder = folderWith({ 'package.json': '{}' });
    symlinkSync(modules, join(folder, 'node_modules'), 'junction');
    for (const [, from, to, file, language, code] of parts) {
      if (from) cpSync(join(ROOT, from), join(folder, to), { recursive: true });
      else if (file) writeFiles(folder, { [file]: code });
      else if (language === 'gherkin') runScenario(folder, code);
      else if (language === 'sh') runCommands(folder, code);
    }
  });
}
