import type { Area } from '../area.ts';
import { protectColumns } from './reserve.ts';

export const protectionArea: Area = { actions: [protectColumns] };
