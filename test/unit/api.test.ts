import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as api from '../../src/index.ts';

test('the package exports what api.txt lists', () => {
  const listed = readFileSync(new URL('api.txt', import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/);
  assert.deepEqual(Object.keys(api), listed);
});
