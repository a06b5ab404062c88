// What the command's copy of its dependencies does without, so that it starts and runs sooner.

import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

/** Cucumber's own command line, configuration files, child processes and most of its formatters. */
const UNUSED = [
  'cucumber/lib/cli/index',
  'cucumber/lib/configuration/(argv_parser|from_file|check_schema)',
  'cucumber/lib/formatter/(json|progress|progress_bar|snippets|summary|usage|usage_json)_formatter',
  'cucumber/lib/formatter/(builtin/html|builtin/message|create_stream)',
  'cucumber/lib/formatter/helpers/(issue|summary|usage)_helpers',
  'cucumber/lib/runtime/parallel/adapter',
  'messages/dist/cjs/src/parseEnvelope',
  'reflect-metadata/Reflect',
];

/** What Cucumber asks for, and the file of `stand-ins` that it gets. */
const REPLACED: Readonly<Record<string, string>> = {
  './IdGenerator.js': 'ids',
  '@cucumber/cucumber-expressions': 'cucumber-expressions',
  'class-transformer': 'class-transformer',
  glob: 'glob',
  luxon: 'luxon',
  'node:async_hooks': 'async-hooks',
  'regexp-match-indices': 'regexp-match-indices',
};

export const quickStart: Plugin = {
  name: 'quick start',
  setup(build) {
    const unused = new RegExp(`(${UNUSED.join('|').replaceAll('/', '[\\\\/]')})\\.js$`);
    build.onLoad({ filter: unused }, () => ({ contents: 'module.exports = () => {};' }));
    const replaced = new RegExp(`^(${Object.keys(REPLACED).join('|')})$`);
    build.onResolve({ filter: replaced }, ({ path, importer }) => {
      const standIn = new URL(`stand-ins/${REPLACED[path]}.cjs`, import.meta.url);
      return importer.includes('@cucumber') ? { path: fileURLToPath(standIn) } : undefined;
    });
    // JSON is read much faster than the same table as code.
    build.onLoad({ filter: /gherkin-languages\.json$/ }, async ({ path }) => {
      const json = JSON.stringify(JSON.parse(await readFile(path, 'utf8')));
      return { contents: `module.exports = JSON.parse(${JSON.stringify(json)});` };
    });
  },
};
