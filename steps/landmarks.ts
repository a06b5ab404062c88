import type { Check } from '../src/harness/action.ts';

export const landmarkChecks: readonly Check[] = [];
