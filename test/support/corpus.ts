import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A path in the corpus of real files, which is kept outside the project. */
export function corpusPath(...parts) {
  if (!process.env.CORPUS_DIR) throw new Error('Set CORPUS_DIR to the folder of real files.');
  return join(process.env.CORPUS_DIR, ...parts);
}

export function corpusFiles(folder, extension) {
  return readdirSync(corpusPath(folder), { recursive: true })
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => corpusPath(folder, name));
}
