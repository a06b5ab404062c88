import { RandomStream } from '../../sim/kernel/random.ts';
import type { Step } from '../action.ts';
import type { Area } from '../area.ts';
import { AREAS } from '../areas.ts';
import { worldSettings } from '../create-world.ts';
import { type Outcome, type PlaySettings, playExactly } from '../fuzz/play.ts';
import { loadSubject, type SubjectNames } from '../subject.ts';
import { type Performed, type Point, secondPoints, stepsOf } from './points.ts';
import { type PortableStep, unpackStep } from './portable.ts';

/** One scenario to sweep, as plain data. */
export interface Target extends SubjectNames {
  readonly seed: string;
  readonly directory?: string;
  readonly timeout?: number;
  readonly script: readonly PortableStep[];
}

export interface Batch {
  readonly target: Target;
  readonly points: readonly Point[];
  /** How many second faults to try after each first; the seed picks which. */
  readonly secondFaults: number;
}

export interface BatchResult {
  /** Only points at which every fault really struck are counted. */
  firstFaults: number;
  secondFaults: number;
  readonly failed: { readonly point: Point; readonly cause: string }[];
}

class Operations {
  readonly all: Performed[] = [];
}

const LISTENER: Area = {
  actions: [],
  invariants: [
    {
      name: 'operations',
      summary: 'Lists the disk operations of each step.',
      watch(world) {
        const { all } = world.part(Operations);
        world.simulation.disk.onOperation = (operation, path) =>
          all.push({ step: world.history.length - 1, operation, path });
        return undefined;
      },
    },
  ],
};

export async function settingsOf(target: Target): Promise<PlaySettings> {
  const { seed, directory, timeout } = target;
  const areas = [...AREAS, LISTENER];
  return { ...worldSettings({ ...(await loadSubject(target)), seed, directory, areas }), timeout };
}

export function operationsOf({ world }: Outcome): readonly Performed[] {
  return world.part(Operations).all;
}

export async function sweepBatch({ target, points, secondFaults }: Batch): Promise<BatchResult> {
  const settings = await settingsOf(target);
  const script = target.script.map(unpackStep);
  const result: BatchResult = { firstFaults: 0, secondFaults: 0, failed: [] };
  const tryPoint = (point: Point, steps: readonly Step[]): Outcome => {
    const outcome = playExactly(settings, steps);
    const { world, breach } = outcome;
    const due = Number(point.operation > 0) + Number(point.second !== undefined);
    if (breach || world.simulation.disk.faults.strikes >= due) {
      result[point.second ? 'secondFaults' : 'firstFaults']++;
    }
    if (breach) result.failed.push({ point, cause: breach.signature });
    return outcome;
  };
  for (const first of points) {
    const steps = stepsOf(script, first);
    const outcome = tryPoint(first, steps);
    // A hung engine would cost the whole timeout at every point.
    if (outcome.breach?.invariant === 'hang') break;
    if (outcome.breach || secondFaults === 0) continue;
    const random = new RandomStream(target.seed, JSON.stringify(first));
    const seconds = random.shuffle(secondPoints(first, steps, operationsOf(outcome)));
    for (const point of seconds.slice(0, secondFaults)) tryPoint(point, stepsOf(script, point));
  }
  return result;
}
