import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';

/** The messages in a `report.html`, read as a browser would: up to the first end of a script. */
export function messagesIn(path) {
  const [, script] = /window\.CUCUMBER_MESSAGES = (.*?)<\/script>/s.exec(
    readFileSync(path, 'utf8'),
  );
  return structuredClone(runInNewContext(script));
}
