// Set SCREENSHOTS to a folder to keep a picture of each page.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../support/chromium.ts';

const browser = await launchChromium();
after(() => browser.close());

/** Opens a page, and fails on any error, any request and any script of the user's. */
export async function visit(path, name, use) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 1000 } });
  const problems = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on(
    'request',
    (request) =>
      request.isNavigationRequest() ||
      /^(data|blob):/.test(request.url()) ||
      problems.push(request.url()),
  );
  await page.goto(pathToFileURL(path).href);
  const text = async (selector) => {
    await page.evaluate(
      'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
    );
    return page.locator(selector).first().innerText();
  };
  await use(page, text);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
  assert.equal(await page.evaluate('window.hacked'), undefined);
  assert.deepEqual(problems, []);
  await page.close();
}
