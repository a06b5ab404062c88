import type { Check } from '../src/harness/action.ts';

export const protectionChecks: readonly Check[] = [];
