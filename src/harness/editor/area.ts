import type { Area } from '../area.ts';

export const editorArea: Area = { actions: [] };
