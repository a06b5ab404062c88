import type { Area } from '../area.ts';

export const faultsArea: Area = { actions: [] };
