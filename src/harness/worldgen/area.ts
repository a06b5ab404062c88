import type { Area } from '../area.ts';

export const worldgenArea: Area = { actions: [] };
