import { existsSync } from 'node:fs';
import module from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../voxel/input-error.ts';
import { BUILD, entryUrl, PACKAGE_ROOT } from './package-root.ts';

/** Node 20's types lack it. */
interface InThread {
  registerHooks(hooks: { resolve: unknown }): void;
}

let prepared: Promise<void> | undefined;

async function prepare(): Promise<void> {
  if (BUILD) (await import('tsx/esm/api')).register();
  const data: Record<string, string> = {
    'atelier-sim': entryUrl('src/index.ts').href,
    'atelier-sim/kits': entryUrl('steps/index.ts').href,
    'atelier-sim/sim': entryUrl('src/sim/index.ts').href,
    'atelier-sim/steps': entryUrl('src/cucumber/index.ts').href,
    '@cucumber/cucumber': import.meta.resolve('@cucumber/cucumber'),
  };
  const url = pathToFileURL(join(PACKAGE_ROOT, 'src/harness/user-module-hooks.js'));
  // From Node 26 on, `register` prints a warning. Node 20 has nothing else.
  if (Number.parseInt(process.versions.node, 10) < 26) return module.register(url, { data });
  const { initialize, resolveInThread } = await import(url.href);
  initialize(data);
  (module as unknown as InThread).registerHooks({ resolve: resolveInThread });
}

export function allowUserModules(): Promise<void> {
  prepared ??= prepare();
  return prepared;
}

/** Imports a user's JavaScript or TypeScript module. */
export async function importUserModule(path: string): Promise<Record<string, unknown>> {
  if (!existsSync(path)) throw new InputError(`${path}: no such file`);
  await allowUserModules();
  try {
    return await import(pathToFileURL(resolve(path)).href);
  } catch (error) {
    throw new InputError(`${path}: cannot be loaded: ${(error as Error).message}`);
  }
}
