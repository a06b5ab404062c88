import type { Area } from '../area.ts';

export const modgenArea: Area = { actions: [] };
