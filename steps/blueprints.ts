import type { Check } from '../src/harness/action.ts';

export const blueprintChecks: readonly Check[] = [];
