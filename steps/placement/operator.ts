// What an operator does about jobs after a fault.

import { defineAction, namesDamagedFile, type World, wasDamaged } from '../../src/harness/index.ts';
import { OVERWORLD } from '../../src/port/level.ts';
import { consoleIn } from '../world/players/console.ts';
import { JobList, type ListedJob } from './job-list.ts';
import { NewChunks } from './regeneration.ts';

export type Verb = 'resume' | 'undo';

/** The placements that may have blocks in the world, oldest first. */
export function standingJobs(world: World): ListedJob[] {
  return world
    .part(JobList)
    .listed()
    .filter((job) => job.stands);
}

/** Waits for the running jobs, and lists those that stopped short and can go on. */
export function unfinishedJobs(world: World): ListedJob[] {
  const jobs = world.part(JobList);
  // An engine that could not read its jobs gets a tick to try again.
  world.tick();
  jobs.finish();
  if (!world.has('placement.pause')) return [];
  return [
    ...standingJobs(world).filter(({ status }) => status.state !== 'complete'),
    ...jobs.listed().filter(({ status }) => status.work === 'capture' && status.state === 'paused'),
  ];
}

/** Asks, and waits. Returns why the job did not get to its end, if it did not. */
export function carryOut(world: World, verb: Verb, job: ListedJob): string | undefined {
  const jobs = world.part(JobList);
  const forgotten = 'the engine has forgotten it';
  if (!jobs.listed().includes(job)) return forgotten;
  const operator = consoleIn(world.server.level(job.request?.dimension ?? OVERWORLD));
  if (!jobs.steer(operator, verb, job)) return world.refusal;
  jobs.finish();
  if (!jobs.listed().includes(job)) return forgotten;
  const { state, message } = job.status;
  if (state === 'undone' || (state === 'complete' && verb === 'resume')) return undefined;
  return message ? `it is ${state}: ${message}` : `it is ${state}`;
}

/** Whether damage that was done on purpose explains a refusal. */
export function isExcusedByDamage(world: World, reason: string): boolean {
  return world.has('placement.checksums') ? namesDamagedFile(world, reason) : wasDamaged(world);
}

export const callOffJobs = defineAction({
  phrase: 'the unfinished placements are undone',
  example: 'When the unfinished placements are undone',
  summary: 'With a failing or full disk mended, the newest are undone from where they stopped.',
  needs: 'placement',
  role: 'recovery',
  weight: 0.2,
  draw: ({ fc }) => fc.tuple(),
  run(world) {
    world.simulation.disk.faults.endLasting();
    // For the verdict, as when work is taken up again.
    world.part(NewChunks);
    unfinishedJobs(world);
    for (const job of standingJobs(world).reverse()) {
      if (job.status.state === 'complete' || carryOut(world, 'undo', job) !== undefined) return;
    }
  },
});
