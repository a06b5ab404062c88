import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { loadSubject, subjectNames } from '../../cucumber/subject.ts';
import { atelier } from '../../engines/atelier/engine.ts';
import { describeWaivers, type Waivers } from '../../harness/config.ts';
import { checkSeed, DEFAULT_SEED, seedForJson } from '../../harness/seeds.ts';
import type { Depth } from '../../harness/sweep/batch.ts';
import { withEditsSaved } from '../../harness/sweep/edits.ts';
import { scriptOf } from '../../harness/sweep/points.ts';
import { packStep } from '../../harness/sweep/portable.ts';
import { Sweep } from '../../harness/sweep/sweep.ts';
import { repeatCommand } from '../../report/repeat.ts';
import { writeReport } from '../../report/write-report.ts';
import { Digest } from '../../sim/index.ts';
import { InputError } from '../../voxel/input-error.ts';
import { writeViewerBeside } from '../fuzz/replay-feature.ts';
import { conclude, type OutputOptions } from '../options.ts';
import { Progress } from '../progress.ts';
import { Threads } from '../threads.ts';
import { runFeatures } from './runner.ts';
import type { Selection } from './sources.ts';
import { describeSkips } from './summary.ts';
import { type SweepTarget, sweepBatch, unpackTarget } from './sweep-task.ts';

/** With fewer, threads take longer to start than they save. */
const THREADED_BATCHES_MIN = 8;
const VIEWERS_MAX = 5;

export interface SweepOptions extends Omit<Selection, 'paths'>, OutputOptions, Depth {
  readonly seed?: string;
  readonly workers?: number;
}

interface Failed {
  readonly scenario: string;
  readonly location: string;
  readonly fault: string;
  readonly points: number;
  readonly message: string;
  /** The path of a feature file that fails likewise. */
  readonly feature: string;
  readonly repeat: string;
  readonly text?: string;
  /** The path of its replay page. */
  viewer?: string;
}

interface Found {
  readonly sweeps: Sweep[];
  /** The same, as they cross to a thread. */
  readonly targets: SweepTarget[];
  readonly failures: Failed[];
  readonly skips: { name: string; location: string; needs?: string }[];
}

export interface SweepReport extends Omit<Found, 'sweeps' | 'targets'> {
  readonly waivers?: Waivers;
  readonly points: number;
  readonly firstFaults: number;
  readonly secondFaults: number;
  /** Of the points, those that were played, and those that a played one in an equal state covers. */
  readonly played: number;
  readonly covered: number;
  readonly scenarios: { name: string; location: string; points: number; played: number }[];
}

/** Runs each scenario once as it is written, to learn its steps. */
async function findScenarios(paths: string[], options: SweepOptions): Promise<Found> {
  const { timeout } = options;
  const tags = options.tags ?? (paths.length === 0 ? '@sweep' : undefined);
  const found: Found = { sweeps: [], targets: [], failures: [], skips: [] };
  const titles: { name: string; location: string }[] = [];
  await runFeatures({ ...options, paths, tags }, ({ name, status, message = '' }, world) => {
    const { location, firstSettings: settings } = world;
    if (status === 'skipped') found.skips.push({ name, location, needs: world.missing });
    else if (paths.length === 0 && settings.engine !== atelier && !world.engineUse.wasTested)
      return;
    else if (status === 'failed') {
      const feature = location.replace(/:\d+$/, '');
      const where = { scenario: name, location, feature, repeat: world.repeatCommand };
      found.failures.push({ ...where, fault: 'no fault', points: 0, message });
    } else {
      const { seed, directory } = settings;
      const script = scriptOf(world.history).map(packStep);
      found.targets.push({ ...subjectNames(options), timeout, seed, directory, script });
      titles.push({ name, location });
    }
  });
  for (const [index, { name, location }] of titles.entries()) {
    const [settings, written] = await unpackTarget(found.targets[index]);
    const script = withEditsSaved(settings, written);
    found.targets[index] = { ...found.targets[index], script: script.map(packStep) };
    const one = new Sweep(name, location, settings, script);
    if (one.unjudged) throw new InputError(`${location}: ${one.unjudged}`);
    found.sweeps.push(one);
  }
  return found;
}

async function tryPoints({ sweeps, targets }: Found, options: SweepOptions): Promise<void> {
  const queue = sweeps.flatMap((owner, at) =>
    owner
      .plan(options)
      .map((batch, index) => ({ batch: { ...batch, target: targets[at] }, index, owner })),
  );
  const size =
    options.workers ?? (queue.length < THREADED_BATCHES_MIN ? 1 : availableParallelism());
  const threads = size > 1 ? new Threads(size) : undefined;
  const progress = new Progress();
  const total = sweeps.reduce((sum, { points }) => sum + points.length, 0);
  let [done, failed] = [0, 0];
  progress.say(`sweeping ${total} first faults in ${sweeps.length} scenario(s)`);
  const pending = queue.values();
  const drain = async (): Promise<void> => {
    for (const { batch, index, owner } of pending) {
      const result = await (threads ? threads.run('sweepBatch', batch) : sweepBatch(batch));
      owner.record(index, result);
      done += batch.points.length;
      failed += result.failed.length;
      progress.update(() => `${done} of ${total} first faults, ${failed} points failed`);
    }
  };
  try {
    await Promise.all(Array.from({ length: size }, drain));
  } finally {
    progress.clear();
    await threads?.close();
  }
}

function writeFailures(one: Sweep, options: SweepOptions): Failed[] {
  const { out } = options;
  return one.failures(join(out, 'sweep')).map((failure) => {
    const digest = new Digest();
    digest.addText(failure.text);
    const feature = writeReport(out, `sweep/${String(digest).slice(8)}.feature`, failure.text);
    const repeat = repeatCommand(['run', feature], subjectNames(options));
    return { scenario: one.name, location: one.location, ...failure, feature, repeat };
  });
}

export async function sweepFeatures(paths: string[], options: SweepOptions): Promise<SweepReport> {
  const found = await findScenarios(paths, options);
  const { sweeps, failures, skips } = found;
  await tryPoints(found, options);
  for (const one of sweeps) failures.push(...writeFailures(one, options));
  // Replaying a hang would cost its whole timeout again.
  const replayable = failures.filter(({ text, message }) => text && !message.startsWith('hang'));
  for (const failure of replayable.slice(0, VIEWERS_MAX)) {
    failure.viewer = await writeViewerBeside(options.out, failure.feature, {
      ...subjectNames(options),
      timeout: options.timeout,
    });
  }
  const firstFaults = sweeps.reduce((sum, one) => sum + one.firstFaults, 0);
  const secondFaults = sweeps.reduce((sum, one) => sum + one.secondFaults, 0);
  const scenarios = sweeps.map(({ name, location, ...counts }) => ({
    name,
    location,
    points: counts.firstFaults + counts.secondFaults,
    played: counts.played,
  }));
  const points = firstFaults + secondFaults;
  const played = sweeps.reduce((sum, one) => sum + one.played, 0);
  const counts = { points, firstFaults, secondFaults, played, covered: points - played };
  const { waivers } = await loadSubject(options);
  return { ...counts, scenarios, failures, skips, waivers };
}

function describeFailure(failure: Failed): string {
  const { scenario, location, fault, points, message, text, repeat, viewer } = failure;
  const others = points > 1 ? `, and ${points - 1} more like it` : '';
  const body = (text ?? message).trimEnd().replace(/^(?=.)/gm, '    ');
  const last = body.includes(repeat) ? '' : `\n  repeat: ${repeat}`;
  const page = viewer ? `\n  viewer: ${viewer}` : '';
  return `FAILED ${scenario} (${location})\n  with ${fault}${others}\n${body}${last}${page}\n`;
}

export async function sweep(paths: string[], options: SweepOptions): Promise<void> {
  const seed = checkSeed(options.seed ?? DEFAULT_SEED);
  const report = await sweepFeatures(paths, { ...options, seed });
  const { points, secondFaults, played, covered, scenarios, failures, skips } = report;
  if (points === 0 && failures.length === 0) {
    throw new InputError(
      scenarios.length === 0
        ? `nothing to sweep: every scenario was skipped (needs ${skips[0].needs})`
        : 'nothing to sweep: after the set-up, no step has the engine do work that a verdict judges',
    );
  }
  const failed = failures.reduce((sum, failure) => sum + Math.max(1, failure.points), 0);
  const text = [
    ...failures.map(describeFailure),
    ...describeSkips(skips),
    ...scenarios.map(({ name, points }) => `${String(points).padStart(7)}  ${name}`),
    ...describeWaivers(report.waivers),
    `${played} points were played, and ${covered} left the same state as one of those`,
    `seed ${seed}: ${points} fault points (${secondFaults} with a second fault), ${failed} failed`,
  ];
  conclude(options, failed === 0, { ...report, seed: seedForJson(seed) }, text.join('\n'));
}
