// Real files. Engines and the simulator never import this folder.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../../voxel/input-error.ts';
import { FILE_BYTES_MAX } from '../compression.ts';
import type { Folder } from '../folder.ts';

/** Runs a file operation, so that what the system refuses is reported as the user's to mend. */
function onDisk<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
    throw cause ? new InputError(cause) : error;
  }
}

export function statPath(path: string): Stats {
  return onDisk(() => statSync(path));
}

export function readBytes(path: string): Uint8Array {
  const stats = statPath(path);
  if (!stats.isFile()) throw new InputError('not a regular file');
  if (stats.size > FILE_BYTES_MAX) throw new InputError('the file is over the limit of 256 MiB');
  return onDisk(() => readFileSync(path));
}

/** With links followed, as far as the path exists. */
function realPath(path: string): string {
  const full = resolve(path);
  return existsSync(full) ? realpathSync(full) : join(realPath(dirname(full)), basename(full));
}

/** Whether `path` is `folder` or lies in it. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(realPath(folder), realPath(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** With `links: 'refuse'`, a file that is a link out of the folder is not read. */
export function openFolder(root: string, links: 'follow' | 'refuse'): Folder {
  if (!statPath(root).isDirectory()) throw new InputError('not a folder');
  return {
    read(path) {
      const file = join(root, path);
      if (!existsSync(file)) return undefined;
      if (links === 'refuse' && !isWithin(root, file))
        throw new InputError('it leads out of its folder');
      return readBytes(file);
    },
    list(path) {
      const folder = join(root, path);
      const present = existsSync(folder) && statPath(folder).isDirectory();
      return present ? onDisk(() => readdirSync(folder).sort()) : [];
    },
  };
}

/** Leaves the old file or the new one, never a part. */
export function writeBytes(path: string, bytes: Uint8Array | string): void {
  onDisk(() => {
    mkdirSync(dirname(path), { recursive: true });
    const isText = typeof bytes === 'string';
    writeFileAtomic.sync(
      path,
      isText ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    );
  });
}

/** Builds the folder beside its place, then moves it in, replacing what was there. */
export function writeFolder(path: string, files: ReadonlyMap<string, Uint8Array>): void {
  const target = realPath(path);
  onDisk(() => {
    mkdirSync(dirname(target), { recursive: true });
    const work = mkdtempSync(join(dirname(target), `.${basename(target)}-`));
    const [fresh, old] = [join(work, 'new'), join(work, 'old')];
    try {
      for (const [name, bytes] of files) writeBytes(join(fresh, name), bytes);
      if (existsSync(target)) renameSync(target, old);
      renameSync(fresh, target);
    } finally {
      if (existsSync(old) && !existsSync(target)) renameSync(old, target);
      rmSync(work, { recursive: true });
    }
  });
}
