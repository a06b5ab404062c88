// What the command's copy of its dependencies does without, so that it starts sooner.

import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

/** Cucumber's own command line and configuration files, which bring `yaml` and `yup` along. */
const UNUSED = /cucumber[\\/]lib[\\/]configuration[\\/](argv_parser|from_file|check_schema)\.js$/;

export const quickStart: Plugin = {
  name: 'quick start',
  setup(build) {
    build.onLoad({ filter: UNUSED }, () => ({ contents: 'module.exports = {};' }));
    build.onResolve({ filter: /^regexp-match-indices$/ }, () => ({
      path: fileURLToPath(new URL('match-indices.cjs', import.meta.url)),
    }));
    // JSON is read much faster than the same table as code.
    build.onLoad({ filter: /gherkin-languages\.json$/ }, async ({ path }) => {
      const json = JSON.stringify(JSON.parse(await readFile(path, 'utf8')));
      return { contents: `module.exports = JSON.parse(${JSON.stringify(json)});` };
    });
  },
};
