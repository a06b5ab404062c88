// What the command's copy of its dependencies does without, so that it starts sooner.

import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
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

/** Each has a file of its name in `stand-ins`. */
const REPLACED = /^(class-transformer|glob|luxon|regexp-match-indices|\.\/IdGenerator\.js)$/;

export const quickStart: Plugin = {
  name: 'quick start',
  setup(build) {
    const unused = new RegExp(`(${UNUSED.join('|').replaceAll('/', '[\\\\/]')})\\.js$`);
    build.onLoad({ filter: unused }, () => ({ contents: 'module.exports = () => {};' }));
    build.onResolve({ filter: REPLACED }, ({ path, importer }) => {
      const standIn = new URL(`stand-ins/${basename(path, '.js')}.cjs`, import.meta.url);
      return importer.includes('@cucumber') ? { path: fileURLToPath(standIn) } : undefined;
    });
    // JSON is read much faster than the same table as code.
    build.onLoad({ filter: /gherkin-languages\.json$/ }, async ({ path }) => {
      const json = JSON.stringify(JSON.parse(await readFile(path, 'utf8')));
      return { contents: `module.exports = JSON.parse(${JSON.stringify(json)});` };
    });
  },
};
