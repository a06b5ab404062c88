import type { Check } from '../src/harness/action.ts';

export const diskChecks: readonly Check[] = [];
