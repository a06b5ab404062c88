import type { Check } from '../src/harness/action.ts';

export const modgenChecks: readonly Check[] = [];
