import { writeJson } from '../formats/json.ts';
import type { CampaignReport } from '../harness/fuzz/campaign-report.ts';
import { nthSeed } from '../harness/seeds.ts';
import { repeatCommand } from '../report/repeat.ts';
import { conclude, type OutputOptions } from './options.ts';
import { writeReport } from './write-report.ts';

export interface CampaignFailure {
  /** With its version: what `replay` takes. */
  readonly seed: string;
  readonly invariant: string;
  readonly cause: string;
  readonly message: string;
  readonly steps: number;
  /** The shrunk feature's path. */
  readonly feature: string;
  /** How many seeds failed this way, and the first few. */
  readonly count: number;
  readonly seeds: readonly string[];
}

function writeFailures(out: string, report: CampaignReport): CampaignFailure[] {
  const causes = Object.entries(report.tally.causes).sort(
    ([, a], [, b]) => a.indices[0] - b.indices[0],
  );
  return causes.map(([cause, { invariant, count, indices }]) => {
    const { message, steps, text } = report.reproductions[cause];
    const seeds = indices.map((index) => `${nthSeed(report.seed, index)}@${report.version}`);
    const name = `${invariant}-${nthSeed(report.seed, indices[0])}`.replace(/[^\w-]/g, '_');
    const feature = writeReport(out, `failures/${name}.feature`, text);
    return { seed: seeds[0], invariant, cause, message, steps, feature, count, seeds };
  });
}

function describeFailure(report: CampaignReport, failure: CampaignFailure): string {
  const { cause, count, seed, feature } = failure;
  const subject = { engine: report.engineModule, bug: report.bug };
  return [
    `FAILED ${cause}: ${count} of ${report.tally.seeds} seeds, first ${seed}`,
    '',
    report.reproductions[cause].text.replace(/^(?=.)/gm, '  '),
    `  run it:   ${repeatCommand(['run', feature], subject)}`,
    `  trace it: ${repeatCommand(['replay', feature], subject)}`,
    '',
  ].join('\n');
}

/** Writes a campaign's files and prints its result. */
export function concludeCampaign(options: OutputOptions, report: CampaignReport): void {
  const { seed, version, seconds, interrupted, probeNames, shards, shardCount } = report;
  const { seeds, actions, ticks, rechecked, digest } = report.tally;
  const failures = writeFailures(options.out, report);
  const whole = shards.length === shardCount;
  const name = whole ? 'campaign.json' : `campaign-${shards[0]}-of-${shardCount}.json`;
  const path = writeReport(options.out, name, writeJson(report));
  const probes = Object.fromEntries(
    probeNames.map((probe) => [probe, report.tally.probes[probe] ?? 0]),
  );
  const unreached = probeNames.filter((probe) => probes[probe] === 0);
  const failed = failures.reduce((sum, { count }) => sum + count, 0);
  const text = [
    ...failures.map((failure) => describeFailure(report, failure)),
    `${seeds} seeds from ${seed}@${version} in ${seconds.toFixed(1)} s${interrupted ? ', interrupted' : ''}: ` +
      `${actions} actions, ${ticks} ticks, digest ${digest}`,
    `${probeNames.length - unreached.length} of ${probeNames.length} probes reached`,
    ...unreached.map((probe) => `  never reached: ${probe}`),
    `report in ${path}`,
    `${seeds - failed} passed, ${failed} failed`,
  ];
  const totals = { seeds, actions, ticks, rechecked, digest, seconds, interrupted };
  const json = { seed, version, ...totals, probes, unreached, failures, report: path };
  conclude(options, failures.length === 0, json, text.join('\n'));
}
