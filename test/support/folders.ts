import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Takes an object from relative path to contents. */
export function writeFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}

const folders = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A new folder with these files, removed when the process ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'atelier-sim-'));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}
