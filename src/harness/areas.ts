import type { Area } from './area.ts';
import { blueprintArea } from './blueprint/area.ts';
import { coreArea } from './core/area.ts';
import { editorArea } from './editor/area.ts';
import { faultsArea } from './faults/area.ts';
import { filesArea } from './files/area.ts';
import { mechanicsArea } from './mechanics/area.ts';
import { mobsArea } from './mobs/area.ts';
import { modgenArea } from './modgen/area.ts';
import { playersArea } from './players/area.ts';
import { protectionArea } from './protection/area.ts';
import { worldgenArea } from './worldgen/area.ts';

/** Openings and closing phases run in this order: faults end first, and clients converge last. */
export const AREAS: readonly Area[] = [
  coreArea,
  faultsArea,
  worldgenArea,
  blueprintArea,
  modgenArea,
  filesArea,
  mechanicsArea,
  mobsArea,
  protectionArea,
  editorArea,
  playersArea,
];
