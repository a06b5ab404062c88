import type { Check } from '../src/harness/action.ts';

export const fileChecks: readonly Check[] = [];
