// `run --vary`. The varied scenarios are written out as feature files and run like any others, one
// variation of each scenario in a round. So what a failure prints is what was run.

import { basename, join, relative, resolve } from 'node:path';
import { kitFiles } from '../../cucumber/config.ts';
import { loadSteps } from '../../cucumber/load-steps.ts';
import { type Original, printVaried } from '../../cucumber/vary/gherkin.ts';
import { type Aspect, EVERYTHING } from '../../harness/vary/aspects.ts';
import { boldestVariation, drawVariations, partsOf } from '../../harness/vary/draw.ts';
import { isDisplaced } from '../../harness/vary/footprint.ts';
import type { Hold } from '../../harness/vary/freedom.ts';
import { describeVariation, type Variation } from '../../harness/vary/variation.ts';
import { clearReports, writeReport } from '../../report/write-report.ts';
import type { Part, Played, ScenarioOutcome } from './play.ts';
import type { VaryTally } from './vary-tally.ts';

/** Past so many, a report holds only the varied scenarios that were played beside a failure. */
const REPORTED_MAX = 5000;

export interface VaryRun extends Omit<Part, 'files'> {
  readonly count: number;
  /** Where the varied files go. Those with no failure are removed again. */
  readonly folder: string;
  readonly tally: VaryTally;
  play(part: Part): Promise<Played[]>;
}

interface Trial {
  readonly original: Original;
  readonly variation: Variation;
}

interface Probe extends Trial {
  /** What the scenario depends on, if this variation upsets it. */
  readonly aspect: Aspect;
}

/** What a failure adds, where its scenario was varied. */
export interface VariedFailure {
  /** The location of the scenario as it was written. */
  readonly of: string;
  readonly variation: string;
  readonly gherkin: string;
  /** Each of the variation's changes that makes it fail alone. */
  readonly alone: readonly { readonly aspect: Aspect; readonly variation: string }[];
}

function printFeature(original: Original, scenarios: readonly string[][]): string {
  return [`Feature: ${original.feature}`, ...scenarios.flatMap((one) => ['', ...one]), ''].join(
    '\n',
  );
}

/** One file for each of the originals' files. Each trial is listed by its scenario's location. */
function writeTrials<T extends Trial>(folder: string, label: string, trials: readonly T[]) {
  const bySource = new Map<string, T[]>();
  for (const trial of trials) {
    const source = trial.original.location.replace(/:\d+$/, '');
    bySource.set(source, [...(bySource.get(source) ?? []), trial]);
  }
  const located = new Map<string, T>();
  const files = [...bySource].map(([source, group], index) => {
    const scenarios = group.map(({ original, variation }) =>
      printVaried(original, variation, join(folder, 'varied')),
    );
    const text = printFeature(group[0].original, scenarios);
    const stem = basename(source)
      .split('.', 1)[0]
      .replace(/[^\w-]+/g, '-')
      .slice(-60);
    const path = resolve(writeReport(folder, `varied/${label}-${index + 1}-${stem}.feature`, text));
    let line = 1;
    for (const [place, scenario] of scenarios.entries()) {
      located.set(`${relative('.', path)}:${line + 3}`, group[place]);
      line += scenario.length + 1;
    }
    return { path, lines: '', bytes: text.length };
  });
  return { files, located };
}

async function playTrials<T extends Trial>(
  run: VaryRun,
  label: string,
  trials: readonly T[],
): Promise<{ played: Played[]; results: [T, ScenarioOutcome][] }> {
  if (trials.length === 0) return { played: [], results: [] };
  const prefix = `${run.selection.seed}-${label}`;
  const { files, located } = writeTrials(run.folder, prefix, trials);
  const selection = { ...run.selection, tags: undefined, name: undefined };
  const played = await run.play({ selection, files, out: run.out });
  const outcomes = played.flatMap(({ outcomes }) => outcomes);
  const failed = label === 'probe' ? [] : outcomes.filter(({ status }) => status === 'failed');
  clearReports(run.folder, [`varied/${prefix}-*`], (name) =>
    failed.some(({ location }) => location.includes(basename(name))),
  );
  return { played, results: outcomes.map((one) => [located.get(one.location) as T, one]) };
}

/** Plays each of a variation's changes by itself, with no report. */
async function probe(run: VaryRun, trials: readonly Trial[]): Promise<[Probe, ScenarioOutcome][]> {
  const probes = trials.flatMap(({ original, variation: whole }) =>
    partsOf(original.freedom, whole).map(([aspect, variation]) => ({
      original,
      variation,
      aspect,
    })),
  );
  const quiet = { formats: undefined, failFast: false, survey: 'footprints' } as const;
  const selection = { ...run.selection, ...quiet };
  return (await playTrials({ ...run, selection, out: undefined }, 'probe', probes)).results;
}

/** Finds the users' steps that do not follow their arguments, and keeps their scenarios from being varied. */
async function withOwnHolds(run: VaryRun, originals: readonly Original[]): Promise<Original[]> {
  const trials = originals
    .filter(({ footprints }) => footprints.some(({ marks }) => marks.length > 0))
    .filter(({ freedom }) => freedom.columns.length > 0)
    .map((original) => ({ original, variation: boldestVariation(original.freedom) }));
  const found = new Map<Original, Hold[]>();
  for (const [{ original, variation, aspect }, { footprints = [] }] of await probe(run, trials)) {
    const stray = footprints.find(({ marks }, index) =>
      isDisplaced(original.footprints[index].marks, marks, variation),
    );
    if (!stray) continue;
    const aspects = aspect === 'place' ? EVERYTHING : [aspect];
    const hold = { aspects, cause: `the step "${stray.pattern}"` };
    found.set(original, [...(found.get(original) ?? []), hold]);
  }
  return originals.map((original) => {
    const holds = [...original.freedom.holds, ...(found.get(original) ?? [])];
    return { ...original, freedom: { ...original.freedom, holds } };
  });
}

async function explain(
  run: VaryRun,
  failed: readonly [Trial, ScenarioOutcome][],
): Promise<ScenarioOutcome[]> {
  const probed = await probe(
    run,
    failed.map(([trial]) => trial),
  );
  return failed.map(([{ original, variation }, outcome]) => {
    const alone = probed
      .filter(([probe, { status }]) => probe.original === original && status === 'failed')
      .map(([probe]) => ({ aspect: probe.aspect, variation: describeVariation(probe.variation) }));
    const gherkin = printFeature(original, [printVaried(original, variation)]);
    const varied = {
      of: original.location,
      variation: describeVariation(variation),
      gherkin,
      alone,
    };
    return { ...outcome, varied };
  });
}

/** Varies the scenarios that passed. Each stops at its first variation that does not. */
export async function playVariations(
  run: VaryRun,
  outcomes: readonly ScenarioOutcome[],
): Promise<Played[]> {
  const { selection, tally } = run;
  await loadSteps(await kitFiles(selection));
  const passed = outcomes.flatMap(({ survey, name, location, seed }) =>
    survey ? { ...survey, name, location, seed } : [],
  );
  const originals = await withOwnHolds(run, passed);
  for (const outcome of outcomes) if (!outcome.survey) tally.addUnplayed(outcome);
  for (const original of originals) tally.addOriginal(original);
  const draws = new Map(
    originals.map((one) => [one, drawVariations(one.freedom, `${selection.seed}`, one.name)]),
  );
  const all: Played[] = [];
  let [reported, hasFailed] = [0, outcomes.some(({ status }) => status === 'failed')];
  for (let round = 1; round <= run.count && !(hasFailed && selection.failFast); round++) {
    const trials = [...draws].flatMap(([original, draw]) => {
      const { value: variation } = draw.next();
      return variation ? { original, variation } : [];
    });
    if (trials.length === 0) break;
    // A formatter's files are those of the first round that fails, or else of the last.
    const formats = hasFailed ? undefined : selection.formats;
    const current = { ...run, selection: { ...selection, formats } };
    const { played, results } = await playTrials(current, String(round), trials);
    for (const [{ original, variation }, { status }] of results) {
      if (status !== 'skipped') tally.addRun(original, variation);
      if (status !== 'passed') draws.delete(original);
    }
    const failed = results.filter(([, { status }]) => status === 'failed');
    const explained = new Map((await explain(run, failed)).map((one) => [one.location, one]));
    hasFailed ||= failed.length > 0;
    for (const share of played) {
      const outcomes = share.outcomes.map((one) => ({
        ...(explained.get(one.location) ?? one),
        absent: [],
      }));
      const isReported = reported < REPORTED_MAX || outcomes.some(({ varied }) => varied);
      reported += outcomes.length;
      all.push({ outcomes, envelopes: isReported ? share.envelopes : [] });
    }
  }
  return all;
}
