import { join } from 'node:path';
import { writeBytes } from '../formats/files/disk.ts';
import { checkFile } from '../harness/files/check/check.ts';
import { discover } from '../harness/files/check/discover.ts';
import { describeChecks, junitOfChecks } from '../report/findings.ts';
import { at } from '../voxel/input-error.ts';
import { type FileFlags, loadFileOptions } from './file-options.ts';
import { conclude, type OutputOptions } from './options.ts';

interface CheckFlags extends FileFlags, OutputOptions {
  readonly strict?: boolean;
  readonly rehearse: boolean;
}

export async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const options = { ...flags, ...(await loadFileOptions(flags)) };
  const found = discover(paths);
  const files = found.map((path, index) => {
    if (process.stderr.isTTY) process.stderr.write(`${index} of ${found.length} checked\r`);
    return checkFile(path, options);
  });
  if (process.stderr.isTTY) process.stderr.clearLine(0);
  const ok = files.every((file) => file.ok);
  conclude(flags, ok, { ok, files }, describeChecks(files));
  const junit = join(flags.out, 'check.xml');
  at(junit, () => writeBytes(junit, junitOfChecks(files)));
}
