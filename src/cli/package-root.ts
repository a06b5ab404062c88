import { createRequire } from 'node:module';
import { dirname } from 'node:path';

const require = createRequire(import.meta.url);

export const PACKAGE_ROOT: string = dirname(require.resolve('atelier-sim/package.json'));
