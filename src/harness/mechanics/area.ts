import type { Area } from '../area.ts';

export const mechanicsArea: Area = { actions: [] };
