import { writeJson } from '../../formats/json.ts';
import type { CampaignReport } from '../../harness/fuzz/campaign-report.ts';
import { nthSeed, seedToken } from '../../harness/seeds.ts';
import { VERSION } from '../../harness/version.ts';
import { type CampaignFailure, campaignPage } from '../../report/campaign-page.ts';
import { repeatCommand } from '../../report/repeat.ts';
import { conclude, type OutputOptions, type SubjectOptions } from '../options.ts';
import { writeReport } from '../write-report.ts';

type Options = OutputOptions & SubjectOptions;

/** A merge has the reports alone, so it draws a failure only if it has the same code to run. */
async function addViewer(
  failure: CampaignFailure,
  report: CampaignReport,
  options: Options,
): Promise<CampaignFailure> {
  if (report.version !== VERSION || (report.engineModule && !options.engine)) return failure;
  const { writeViewerBeside } = await import('./replay-feature.ts');
  const timeout = failure.invariant === 'hang' ? 2 : options.timeout;
  const subject = { engine: options.engine, bug: report.bug, timeout };
  return { ...failure, viewer: await writeViewerBeside(failure.feature, subject) };
}

function writeFailures(out: string, report: CampaignReport): CampaignFailure[] {
  const causes = Object.entries(report.tally.causes).sort(
    ([, a], [, b]) => a.indices[0] - b.indices[0],
  );
  return causes.map(([cause, { invariant, count, indices }]) => {
    const { message, steps, text } = report.reproductions[cause];
    const seeds = indices.map((index) => seedToken(nthSeed(report.seed, index), report.version));
    const name = `${invariant}-${nthSeed(report.seed, indices[0])}`.replace(/[^\w-]/g, '_');
    const feature = writeReport(out, `failures/${name}.feature`, text);
    return { seed: seeds[0], invariant, cause, message, steps, feature, count, seeds };
  });
}

function describeFailure(report: CampaignReport, failure: CampaignFailure): string {
  const { cause, count, seed, feature, viewer } = failure;
  const subject = { engine: report.engineModule, bug: report.bug };
  return [
    `FAILED ${cause}: ${count} of ${report.tally.seeds} seeds, first ${seed}`,
    '',
    report.reproductions[cause].text.replace(/^(?=.)/gm, '  '),
    `  run it:   ${repeatCommand(['run', feature], subject)}`,
    `  see it:   ${viewer ?? repeatCommand(['replay', feature], subject)}`,
    '',
  ].join('\n');
}

/** Writes a campaign's files and prints its result. */
export async function concludeCampaign(options: Options, report: CampaignReport): Promise<void> {
  const { seed, version, seconds, interrupted, probeNames, shards, shardCount } = report;
  const { seeds, actions, ticks, rechecked, digest } = report.tally;
  const whole = shards.length === shardCount;
  const name = whole ? 'campaign' : `campaign-${shards[0]}-of-${shardCount}`;
  const path = writeReport(options.out, `${name}.json`, writeJson(report));
  const failures: CampaignFailure[] = [];
  for (const failure of writeFailures(options.out, report))
    failures.push(await addViewer(failure, report, options));
  const page = writeReport(options.out, `${name}.html`, campaignPage(report, failures));
  const probes = Object.fromEntries(
    probeNames.map((probe) => [probe, report.tally.probes[probe] ?? 0]),
  );
  const unreached = probeNames.filter((probe) => probes[probe] === 0);
  const failed = failures.reduce((sum, { count }) => sum + count, 0);
  const text = [
    ...failures.map((failure) => describeFailure(report, failure)),
    `${seeds} seeds from ${seedToken(seed, version)} in ${seconds.toFixed(1)} s${interrupted ? ', interrupted' : ''}: ` +
      `${actions} actions, ${ticks} ticks, digest ${digest}`,
    `${probeNames.length - unreached.length} of ${probeNames.length} probes reached`,
    // Failures cut histories short, so then the list would only bury them; the report has it.
    ...(failures.length > 0 ? [] : unreached).map((probe) => `  never reached: ${probe}`),
    `report in ${page}`,
    `${seeds - failed} passed, ${failed} failed`,
  ];
  const totals = { seeds, actions, ticks, rechecked, digest, seconds, interrupted };
  const json = { seed, version, ...totals, probes, unreached, failures, report: path };
  conclude(options, failures.length === 0, json, text.join('\n'));
}
