import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The one that `CHROMIUM` names, or else the one on the path. */
export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
}
