import { basename } from 'node:path';
import type { Step } from '../action.ts';
import { type PlaySettings, playExactly } from '../fuzz/play.ts';
import { printFeature } from '../print.ts';
import { inGame } from '../steps/game.ts';
import type { Batch, BatchResult, Depth } from './batch.ts';
import { Foresight } from './foresight.ts';
import { describePoint, firstPoints, type Point, stepsOf } from './points.ts';
import { namesFiles, wayTo } from './scenario-folder.ts';
import { FirstStates } from './states.ts';
import { DiskOperations, surveying, Work } from './survey.ts';
import { otherWaysOf, verdictsOf } from './verdict.ts';

const BATCH_POINTS = 400;

export interface SweepFailure {
  /** The first point that fails in this way, in words. */
  readonly fault: string;
  /** How many do. */
  readonly points: number;
  readonly message: string;
  /** A feature file that fails likewise. */
  readonly text: string;
}

/** One fault before two; then in the order of the scenario, in which a step's end comes last. */
function simplestFirst(a: Point, b: Point): number {
  const rank = ({ second, step, operation, tick, otherWay }: Point): number[] => [
    Number(!!second),
    step,
    Number(operation === 0) + Number(operation === 0 && !tick),
    tick ?? operation,
    Number(!!otherWay),
    second?.operation ?? 0,
  ];
  const ranks = rank(b);
  return rank(a).reduce((order, value, index) => order || value - ranks[index], 0);
}

/** One scenario's sweep: it hands out batches, and sums up their results in any order. */
export class Sweep {
  firstFaults = 0;
  secondFaults = 0;
  played = 0;
  /** The first faults, in order. */
  readonly points: readonly Point[] = [];
  /** Why it cannot be swept, if the engine does work in it that nothing would judge. */
  readonly unjudged: string | undefined;
  private readonly results = new Map<number, BatchResult>();
  private readonly failsUnbroken: boolean;
  /** The moment of each point. */
  private readonly moments: readonly string[] = [];

  /** Runs the script once with no fault, to find its points. */
  constructor(
    readonly name: string,
    readonly location: string,
    readonly settings: PlaySettings,
    readonly script: readonly Step[],
  ) {
    const { world, violation } = playExactly(surveying(settings, Work, Foresight), script);
    this.failsUnbroken = violation !== undefined;
    if (violation || !world.hasStarted) return;
    const work = world.part(Work);
    this.unjudged = work.unjudged();
    if (this.unjudged || verdictsOf(world).length === 0) return;
    this.points = firstPoints(script, world.part(DiskOperations).all, work);
    const states = new FirstStates(world.part(Foresight));
    this.moments = this.points.map((point) => states.momentOf(point));
  }

  /** A batch ends with a moment, since equal points are found only within a batch. */
  plan({ secondFaults, replayAll }: Depth): Batch[] {
    const size = BATCH_POINTS / (1 + secondFaults);
    const batches: Point[][] = [];
    for (const [index, point] of this.points.entries()) {
      const last = batches.at(-1);
      const isSameMoment = this.moments[index] === this.moments[index - 1];
      if (last && last.length < (isSameMoment ? BATCH_POINTS : size)) last.push(point);
      else batches.push([point]);
    }
    return batches.map((points) => ({ points, secondFaults, replayAll }));
  }

  record(batchIndex: number, result: BatchResult): void {
    this.results.set(batchIndex, result);
    this.firstFaults += result.firstFaults;
    this.secondFaults += result.secondFaults;
    this.played += result.played;
  }

  /** One for each cause, shown at its simplest point. Their feature files are to go in `folder`. */
  failures(folder: string): SweepFailure[] {
    const { directory = '.' } = this.settings;
    const prelude = namesFiles(directory, this.script) ? wayTo(directory, folder) : [];
    if (this.failsUnbroken) return [this.explain('no fault', prelude, this.script, 0)];
    const failed = [...this.results].sort(([a], [b]) => a - b).flatMap(([, { failed }]) => failed);
    return Array.from(new Set(failed.map(({ cause }) => cause)), (cause) => {
      const points = failed.filter((entry) => entry.cause === cause).map(({ point }) => point);
      const [point] = points.sort(simplestFirst);
      const steps = stepsOf(this.script, point, otherWaysOf(this.settings));
      return this.explain(describePoint(point), prelude, steps, points.length);
    });
  }

  private explain(
    fault: string,
    prelude: readonly Step[],
    steps: readonly Step[],
    points: number,
  ): SweepFailure {
    const { violation } = playExactly({ ...this.settings, recording: true }, steps);
    const message = violation?.message ?? 'It failed once, and passed when it was run again';
    const text = printFeature({
      title: `A fault point of ${basename(this.location)}`,
      name: this.name,
      seed: this.settings.seed,
      notes: [`With ${fault}:`, message],
      steps: inGame(this.settings.game, [...prelude, ...steps]),
    });
    return { fault, points, message, text };
  }
}
