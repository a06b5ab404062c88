// Joins the parts of a run, each of other files, into its JUnit and HTML reports.

import { Readable } from 'node:stream';
import { CucumberHtmlStream } from '@cucumber/html-formatter';
import type { Envelope, TestRunFinished, TestRunStarted, Timestamp } from '@cucumber/messages';
import type { ReportPart } from './report-part.ts';

/** Holds the place of the parts' own messages while Cucumber writes the page. */
const GAP: Envelope = {};

function secondsOf({ timestamp }: { readonly timestamp: Timestamp }): number {
  return timestamp.seconds + timestamp.nanos / 1e9;
}

/** The first start, and the last end. */
function spanOf(parts: readonly ReportPart[]): [TestRunStarted, TestRunFinished] {
  const common = parts.flatMap((part) => part.common);
  const starts = common.flatMap(({ testRunStarted }) => testRunStarted ?? []);
  const ends = common.flatMap(({ testRunFinished }) => testRunFinished ?? []);
  const [start] = starts.sort((a, b) => secondsOf(a) - secondsOf(b));
  const [end] = ends.sort((a, b) => secondsOf(b) - secondsOf(a));
  return [
    start,
    { ...end, testRunStartedId: start.id, success: ends.every(({ success }) => success) },
  ];
}

export function junitReport(parts: readonly ReportPart[]): string {
  const [start, end] = spanOf(parts);
  const suites = parts.map(({ junit }) => {
    const at = junit.indexOf('  <testcase');
    return { head: junit.slice(0, at), cases: junit.slice(at, junit.lastIndexOf('</testsuite>')) };
  });
  const total = (name: string): number =>
    suites.reduce((sum, { head }) => sum + Number.parseInt(head.split(` ${name}="`)[1], 10), 0);
  const head = suites[0].head
    .replace(/ (tests|skipped|failures)="\d+"/g, (_, name) => ` ${name}="${total(name)}"`)
    .replace(/ time="[^"]*"/, ` time="${(secondsOf(end) - secondsOf(start)).toFixed(3)}"`);
  return `${head}${suites.map(({ cases }) => cases).join('')}</testsuite>`;
}

export async function htmlReport(parts: readonly ReportPart[]): Promise<Buffer> {
  const [testRunStarted, testRunFinished] = spanOf(parts);
  const support = new Map<string, Envelope>();
  for (const envelope of parts.flatMap(({ common }) => common)) {
    const { meta, parameterType, stepDefinition, hook } = envelope;
    const key = meta ? '' : ((stepDefinition ?? hook)?.id ?? parameterType?.name);
    if (key !== undefined) support.set(key, envelope);
  }
  const envelopes = [...support.values(), { testRunStarted }, GAP, { testRunFinished }];
  const page: string[] = await Readable.from(envelopes).pipe(new CucumberHtmlStream()).toArray();
  // Each message is a piece of the page, and so is the comma after it.
  const gap = page.indexOf(JSON.stringify(GAP));
  const [before, after] = [page.slice(0, gap), page.slice(gap + 2)].map((text) =>
    Buffer.from(text.join('')),
  );
  return Buffer.concat([before, ...parts.flatMap(({ script }) => script), after]);
}
