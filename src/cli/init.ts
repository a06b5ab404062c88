import { constants, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../harness/package-root.ts';
import { repeatCommand } from '../report/repeat.ts';
import { InputError } from '../voxel/input-error.ts';

const TEMPLATES = {
  'first.feature': 'features/first.feature',
  'own.steps.ts': 'features/own.steps.ts',
  'workflow.yml': '.github/workflows/atelier-sim.yml',
};

export function init(folder: string): void {
  const files = Object.entries(TEMPLATES).map(([from, to]) => [from, join(folder, to)]);
  const taken = files.find(([, to]) => existsSync(to));
  if (taken) throw new InputError(`${taken[1]} exists already, so nothing was written`);
  for (const [, to] of files) mkdirSync(dirname(to), { recursive: true });
  for (const [from, to] of files) {
    copyFileSync(join(PACKAGE_ROOT, 'templates', from), to, constants.COPYFILE_EXCL);
    console.log(`wrote ${to}`);
  }
  const where = folder === '.' ? '' : `, in ${folder}`;
  console.log(
    `\nAdd reports/ to your .gitignore. Then${where}: ${repeatCommand(['run', 'features'], {})}`,
  );
}
