import type { Check } from '../src/harness/action.ts';
import { blockChecks } from './blocks.ts';
import { blueprintChecks } from './blueprints.ts';
import { diskChecks } from './disk.ts';
import { entityChecks } from './entities.ts';
import { fileChecks } from './files.ts';
import { jobChecks } from './jobs.ts';
import { landmarkChecks } from './landmarks.ts';
import { modgenChecks } from './modgen.ts';
import { playerChecks } from './players.ts';
import { protectionChecks } from './protection.ts';
import { serverChecks } from './server.ts';

export const CHECKS: readonly Check[] = [
  ...blockChecks,
  ...serverChecks,
  ...jobChecks,
  ...diskChecks,
  ...landmarkChecks,
  ...entityChecks,
  ...playerChecks,
  ...protectionChecks,
  ...fileChecks,
  ...blueprintChecks,
  ...modgenChecks,
];
