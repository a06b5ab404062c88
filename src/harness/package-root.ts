import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const PACKAGE_ROOT: string = dirname(
  createRequire(import.meta.url).resolve('atelier-sim/package.json'),
);

/** The build that is running. A checkout has none: tsx runs its TypeScript. */
export const BUILD: string | undefined = /\/(dist\/(?:cli|lib))\/(?!.*\/dist\/).*\.js$/.exec(
  import.meta.url,
)?.[1];

/** One of the modules that tools/build/main.ts compiles as an entry, by its source's path. */
export function entryUrl(source: string): URL {
  const path = BUILD ? join(BUILD, source.replace(/\.ts$/, '.js')) : source;
  return pathToFileURL(join(PACKAGE_ROOT, path));
}
