import { join } from 'node:path';
import { writeBytes } from '../formats/files/disk.ts';

/** Writes a whole file below `--out`, and returns its path. */
export function writeReport(out: string, name: string, contents: string | Uint8Array): string {
  const path = join(out, name);
  writeBytes(path, contents);
  return path;
}
