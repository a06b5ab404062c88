import type { Area } from '../area.ts';

export const mobsArea: Area = { actions: [] };
