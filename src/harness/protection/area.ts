import type { Area } from '../area.ts';

export const protectionArea: Area = { actions: [] };
