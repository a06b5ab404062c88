import type { Check } from '../src/harness/action.ts';

export const entityChecks: readonly Check[] = [];
