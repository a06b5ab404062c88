import type { Area } from '../area.ts';
import { playerJoins } from './presence.ts';

export const playersArea: Area = { actions: [playerJoins] };
