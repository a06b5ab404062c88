import { MANIFEST_FILE } from '../../formats/bundle/manifest.ts';
import { bundleFolder, type JobState, type JobStatus } from '../../port/editor.ts';
import { intersectBoxes } from '../../voxel/box.ts';
import { namesDamagedFile } from '../faults/damage.ts';
import type { World } from '../world.ts';
import { bundleReader } from './bundles.ts';
import { JobList } from './job-list.ts';
import { standIn } from './own-editor.ts';

/** Why the job did not come to `goal`, if it did not. */
function drive(
  world: World,
  { id, plan }: JobStatus,
  request: 'resume' | 'undo',
  goal: JobState,
): string | undefined {
  const jobs = world.part(JobList);
  const operator = standIn(world, plan?.dimension ?? world.dimension);
  jobs.noteRequest();
  if (!world.ask(() => world.service('editor')[request](operator, id))) return world.refusal;
  jobs.finish();
  const ended = jobs.statuses().find((job) => job.id === id);
  return ended?.state === goal ? undefined : `it is ${ended?.state}: ${ended?.message}`;
}

function hasLostBundle(world: World, { plan }: JobStatus, reason: string): boolean {
  if (!plan || !reason.includes(bundleFolder(plan.bundle))) return false;
  return bundleReader(world, plan.bundle)(MANIFEST_FILE) === undefined;
}

function liesUnder({ plan }: JobStatus, others: readonly JobStatus[]): boolean {
  return others.some((other) => plan && other.plan && intersectBoxes(plan.box, other.plan.box));
}

/** Every job finishes and undoes, newest first, unless the history holds a cause why it cannot. */
export function closeJobs(world: World): void {
  if (!world.has('editor')) return;
  const jobs = world.part(JobList);
  const stuck: JobStatus[] = [];
  jobs.finish();
  for (const job of jobs.statuses().reverse()) {
    const { id, state, work } = job;
    if (state === 'undone' || job.refused || (work === 'capture' && state !== 'paused')) continue;
    if (state !== 'complete' && work !== 'undo') {
      const reason = drive(world, job, 'resume', 'complete');
      if (reason && !namesDamagedFile(world, reason) && !hasLostBundle(world, job, reason)) {
        world.violate('jobs-can-end', `job ${id} cannot be finished: ${reason}`);
      }
    }
    if (work === 'capture' || jobs.statuses().some((now) => now.id === id && now.refused)) continue;
    const reason = drive(world, job, 'undo', 'undone');
    if (!reason) continue;
    if (!namesDamagedFile(world, reason) && !liesUnder(job, stuck)) {
      world.violate('jobs-can-end', `job ${id} cannot be undone: ${reason}`);
    }
    stuck.push(job);
  }
}
