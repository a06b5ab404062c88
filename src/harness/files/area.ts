import type { Area } from '../area.ts';

export const filesArea: Area = { actions: [] };
