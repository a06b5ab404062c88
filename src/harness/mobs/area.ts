import type { Area } from '../area.ts';
import { addEntity } from './spawns.ts';

export const mobsArea: Area = { actions: [addEntity] };
