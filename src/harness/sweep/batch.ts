import { RandomStream } from '../../sim/index.ts';
import type { Step } from '../action.ts';
import type { PlaySettings } from '../fuzz/play.ts';
import type { Point } from './points.ts';
import { afterEqual } from './states.ts';
import { type Trial, Trials } from './trials.ts';

/** With fewer second faults, too few are equal to pay for playing each first fault to find them. */
const EXPLORED_FAULTS_MIN = 20;

export interface Depth {
  /** How many second faults to try after each first; the seed picks which. */
  readonly secondFaults: number;
  /** Takes no point's verdict from an equal one. */
  readonly replayAll?: boolean;
}

export interface Batch extends Depth {
  readonly points: readonly Point[];
}

export interface BatchResult {
  /** Only points at which every fault really struck are counted. */
  firstFaults: number;
  secondFaults: number;
  /** How many of both were played. Each of the others is equal to one of them. */
  played: number;
  readonly failed: { readonly point: Point; readonly cause: string }[];
}

/** Each with the trial that it has its verdict from: first the fault alone, then all that follow it. */
function* judgeFrom(
  trials: Trials,
  first: Point,
  { secondFaults, replayAll }: Depth,
  seed: string,
): Generator<[Point, Trial]> {
  const explores = !replayAll && secondFaults >= EXPLORED_FAULTS_MIN;
  const judge = (point: Point): Trial => (explores ? trials.explore(point) : trials.judge(point));
  const finished = judge(first);
  yield [first, finished];
  const ways = [finished];
  for (const otherWay of finished.otherWays) {
    const other = { ...first, otherWay };
    const trial = judge(other);
    yield [other, trial];
    ways.push(trial);
  }
  if (secondFaults === 0) return;
  const seconds = ways.flatMap((trial) =>
    trials.secondsOf(trial).map((second) => ({ trial, second })),
  );
  // Equal first faults get the same picks, which are then often equal too.
  new RandomStream(seed, JSON.stringify(finished.point)).shuffle(seconds);
  const picked = seconds
    .slice(0, secondFaults)
    .map(({ trial, second }) => afterEqual(first, trial.point, second));
  picked.sort((a, b) => (b.second?.operation ?? 0) - (a.second?.operation ?? 0));
  for (const point of picked) yield [point, trials.judge(point)];
}

/** Of equal points the latest is played: by then, the engine has promised the most. */
export function* judgePoints(
  settings: PlaySettings,
  script: readonly Step[],
  batch: Batch,
): Generator<[Point, Trial]> {
  const trials = new Trials(settings, script);
  if (!batch.replayAll) trials.survey(batch.points);
  // Errors from then on may turn out to be one error, so they come before it.
  const lasts = ({ kind }: Point): number => Number(kind.fault === 'errors from then on');
  const latestFirst = batch.points.toSorted(
    (a, b) => b.step - a.step || b.operation - a.operation || lasts(b) - lasts(a),
  );
  for (const first of latestFirst) yield* judgeFrom(trials, first, batch, settings.seed);
}

export function tryBatch(
  settings: PlaySettings,
  script: readonly Step[],
  batch: Batch,
): BatchResult {
  const result: BatchResult = { firstFaults: 0, secondFaults: 0, played: 0, failed: [] };
  for (const [point, trial] of judgePoints(settings, script, batch)) {
    const { cause, hangs, wasStruck } = trial;
    if (cause !== undefined) result.failed.push({ point, cause });
    // Another way to go on after a first fault is no point of its own.
    if (wasStruck && (point.second || !point.otherWay)) {
      result[point.second ? 'secondFaults' : 'firstFaults']++;
      if (trial.point === point) result.played++;
    }
    // A hung engine would cost the whole timeout at every point.
    if (hangs) break;
  }
  return result;
}
