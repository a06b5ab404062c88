// The slow half of making a run's reports, done on the thread that ran the features.

import { JUnitXmlPrinter } from '@cucumber/junit-xml-formatter';
import type { Envelope } from '@cucumber/messages';

const MESSAGES_PER_PIECE = 50;

/** What one Cucumber run adds to the reports. */
export interface ReportPart {
  /** A whole JUnit file. */
  readonly junit: string;
  /** The messages about the run and its steps' code, which other parts may repeat. */
  readonly common: readonly Envelope[];
  /**
   * The others, as script text with a comma after each. In pieces of bytes, since the pictures of
   * many failures can outgrow a string.
   */
  readonly script: readonly Uint8Array[];
}

function junitOf(envelopes: readonly Envelope[]): string {
  let xml = '';
  const printer = new JUnitXmlPrinter({}, (part) => {
    xml += part;
  });
  for (const envelope of envelopes) printer.update(envelope);
  return xml;
}

function scriptOf(envelopes: readonly Envelope[]): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  for (let start = 0; start < envelopes.length; start += MESSAGES_PER_PIECE) {
    const json = JSON.stringify(envelopes.slice(start, start + MESSAGES_PER_PIECE));
    // With no bracket left, a user's text cannot end the script.
    pieces.push(Buffer.from(`${json.slice(1, -1).replaceAll('<', '\\x3C')},`));
  }
  return pieces;
}

export function reportPart(envelopes: readonly Envelope[]): ReportPart {
  const used = new Set<string>();
  const common: Envelope[] = [];
  const own: Envelope[] = [];
  for (const envelope of envelopes) {
    const { testCase, meta, parameterType, stepDefinition, hook } = envelope;
    if (testCase) {
      for (const step of testCase.testSteps)
        for (const id of step.stepDefinitionIds ?? []) used.add(id);
      // The joined report has only one of the runs' starts.
      own.push({ testCase: { ...testCase, testRunStartedId: undefined } });
    } else if (
      meta ??
      parameterType ??
      stepDefinition ??
      hook ??
      envelope.testRunStarted ??
      envelope.testRunFinished
    ) {
      common.push(envelope);
    } else own.push(envelope);
  }
  return {
    junit: junitOf(envelopes),
    common: common.filter(({ stepDefinition }) => !stepDefinition || used.has(stepDefinition.id)),
    script: scriptOf(own),
  };
}
