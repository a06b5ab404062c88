import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Writes a whole file below `--out`, and returns its path. */
export function writeReport(out: string, name: string, contents: string | Uint8Array): string {
  const path = join(out, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, Buffer.from(contents), { fsync: false });
  return path;
}
