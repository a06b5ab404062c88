import type { Area } from '../area.ts';

export const blueprintArea: Area = { actions: [] };
