import type { Check } from '../src/harness/action.ts';

export const mechanicsChecks: readonly Check[] = [];
