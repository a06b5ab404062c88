import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const PACKAGE_ROOT: string = dirname(
  createRequire(import.meta.url).resolve('atelier-sim/package.json'),
);

/** False in a checkout, where tsx runs the TypeScript. */
export const IS_COMPILED: boolean = import.meta.url.endsWith('.js');

/** One of the modules that tools/build.ts compiles as an entry, by its source's path. */
export function entryUrl(source: string): URL {
  const path = IS_COMPILED ? join('dist', source.replace(/\.ts$/, '.js')) : source;
  return pathToFileURL(join(PACKAGE_ROOT, path));
}
