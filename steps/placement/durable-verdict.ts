// The verdict on placements. Every job is finished, then undone, newest first. At each stage the
// world must be that of an unbroken run with the same jobs standing. A job that was never recorded
// does not stand, so the world must then be as it is without it.

import type { World } from '../../src/harness/index.ts';
import { defineVerdict, wasDamaged } from '../../src/harness/index.ts';
import { formatPos } from '../../src/voxel/pos.ts';
import { type Difference, type Snapshot, Snapshots } from '../world/snapshots.ts';
import { isAboutJobs } from './actions.ts';
import type { ListedJob, TrackedJob } from './job-list.ts';
import {
  callOffJobs,
  carryOut,
  isExcusedByDamage,
  standingJobs,
  unfinishedJobs,
  type Verb,
} from './operator.ts';
import { NewChunks, Regeneration } from './regeneration.ts';
import { describeRequest } from './request.ts';
import { PlacementRules } from './rules.ts';
import { UnsavedEdits } from './unsaved-edits.ts';

interface JobsOutcome {
  /** The world, by the jobs that stand complete in it. */
  readonly stages: ReadonlyMap<string, Snapshot>;
  /** What the scenario itself has made impossible, as by changing a bundle. */
  readonly refused: ReadonlySet<Verb>;
  /** Whether the last step was about a job, which undoing must leave no trace of. */
  readonly endsWithJob: boolean;
  /** The copy itself, with every job undone. */
  readonly world: World;
}

/** What a world may hold, and the differences from it that are not the engine's doing. */
type Allowed = readonly [snapshot: Snapshot, isExcused?: (difference: Difference) => boolean];

const PLACEMENT_RESUMED = 'a placement is resumed after a fault';

const NO_JOBS = '';

function stageOf(jobs: readonly TrackedJob[]): string {
  return jobs.map(({ request }) => (request ? describeRequest(request) : 'a job')).join(' and ');
}

/** Stops at the first undo that `request` does not carry out. */
function finishThenUndo(
  world: World,
  request: (verb: Verb, job: ListedJob) => boolean,
  visit: (stage: string) => void,
): void {
  for (const job of unfinishedJobs(world)) request('resume', job);
  const jobs = standingJobs(world);
  for (let count = jobs.length; count >= 0; count--) {
    const standing = jobs.slice(0, count);
    if (standing.every(({ status }) => status.state === 'complete')) visit(stageOf(standing));
    if (count > 0 && !request('undo', jobs[count - 1])) return;
  }
}

function firstDifference(world: World, [snapshot, isExcused]: Allowed): Difference | undefined {
  for (const difference of world.part(Snapshots).differences(snapshot))
    if (!isExcused?.(difference)) return difference;
  return undefined;
}

/** Whether the fault alone explains how a struck world differs from an unbroken one. */
function isLostAnyway(difference: Difference, struck: World, unbroken: World): boolean {
  return (
    unbroken.part(UnsavedEdits).replaced(difference, difference.actual) ||
    struck.part(Regeneration).explains(difference, unbroken)
  );
}

function expectWorld(world: World, complaint: string, allowed: readonly Allowed[]): void {
  const snapshots = world.part(Snapshots);
  let failure: Error | undefined;
  for (const one of allowed) {
    const difference = firstDifference(world, one);
    if (!difference) return;
    const where = `${complaint}, first at ${formatPos(difference.pos)}`;
    failure ??= world.failure(where, snapshots.describe(difference));
  }
  throw failure ?? world.failure(`${complaint}: no such run has these jobs`);
}

/** From the newest run that reaches this stage, and the one before if a fault may have lost an edit. */
function snapshotsAt(struck: World, stage: string, outcomes: Iterable<JobsOutcome>): Allowed[] {
  const found: Allowed[] = [];
  for (const { stages, endsWithJob, world } of outcomes) {
    const snapshot = stages.get(stage);
    if (snapshot) found.push([snapshot, (one) => isLostAnyway(one, struck, world)]);
    if (found.length > 0 && (endsWithJob || !snapshot || found.length === 2)) break;
  }
  return found;
}

function judgeRequest(
  world: World,
  verb: Verb,
  job: ListedJob,
  unbroken: Iterable<JobsOutcome>,
): boolean {
  const before = wasDamaged(world) ? world.part(Snapshots).take() : undefined;
  const reason = carryOut(world, verb, job);
  if (reason === undefined) return true;
  if (before && isExcusedByDamage(world, reason)) {
    expectWorld(world, `The ${verb} met a damaged file, yet it changed the world`, [[before]]);
  } else if (![...unbroken].some(({ refused }) => refused.has(verb))) {
    throw world.failure(`With faults off, the ${verb} does not work: ${reason}`);
  }
  return false;
}

export const durableVerdict = defineVerdict<JobsOutcome>({
  name: 'placements',
  needs: 'placement.durable',
  covers: isAboutJobs,
  undoesWork: true,
  otherWay: {
    action: callOffJobs,
    wasOpen: (world) => world.simulation.trace.probes.has(PLACEMENT_RESUMED),
  },

  prepare(copy) {
    copy.part(UnsavedEdits);
    copy.part(NewChunks);
    // So that it knows what each chunk held before any job.
    copy.part(Snapshots).take();
  },

  retry(world) {
    // Another verdict may have chunks generated before this one judges.
    world.part(NewChunks);
    for (const job of unfinishedJobs(world)) {
      if (job.status.work === 'placement') world.simulation.trace.reach(PLACEMENT_RESUMED);
      carryOut(world, 'resume', job);
    }
  },

  outcome(world) {
    const stages = new Map<string, Snapshot>();
    const refused = new Set<Verb>();
    const request = (verb: Verb, job: ListedJob): boolean => {
      if (carryOut(world, verb, job) === undefined) return true;
      refused.add(verb);
      return false;
    };
    finishThenUndo(world, request, (stage) => stages.set(stage, world.part(Snapshots).take()));
    return { world, stages, refused, endsWithJob: world.history.slice(-1).some(isAboutJobs) };
  },

  judge(world, unbroken) {
    if (world.part(PlacementRules).hasUnseenDamage()) return;
    world.part(NewChunks);
    world.part(Snapshots).take();
    const [newest, previous] = unbroken;
    finishThenUndo(
      world,
      (verb, job) => judgeRequest(world, verb, job, unbroken),
      (stage) => {
        const when = stage === NO_JOBS ? 'With no job standing' : `With ${stage} complete`;
        const complaint = `${when}, the world differs from an unbroken run`;
        expectWorld(world, complaint, snapshotsAt(world, stage, unbroken));
      },
    );
    // Matching an unbroken run proves nothing if that run's own undo is wrong.
    const original = previous?.stages.get(NO_JOBS);
    if (
      original &&
      world.has('placement.quiet') &&
      newest.endsWithJob &&
      newest.stages.has(NO_JOBS)
    ) {
      const complaint = 'Even with no fault, after undo the world is not as it was before';
      const edits = newest.world.part(UnsavedEdits);
      const wasEdited = (one: Difference): boolean => edits.replaced(one, one.expected);
      expectWorld(newest.world, complaint, [[original, wasEdited]]);
    }
  },
});
