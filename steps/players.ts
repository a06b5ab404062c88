import type { Check } from '../src/harness/action.ts';

export const playerChecks: readonly Check[] = [];
