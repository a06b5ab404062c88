// We hand Cucumber paths that we have already found, so it seldom needs the real `glob` loaded.

const { existsSync } = require('node:fs');
const { resolve } = require('node:path');

exports.glob = async (pattern, options) => {
  const path = resolve(pattern.replace(/\[(.)\]/g, '$1'));
  return existsSync(path) ? [path] : (await import('glob')).glob(pattern, options);
};
