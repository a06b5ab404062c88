import type { Check } from '../src/harness/action.ts';

export const jobChecks: readonly Check[] = [];
