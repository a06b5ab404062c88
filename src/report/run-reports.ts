import { finished } from 'node:stream/promises';
import { CucumberHtmlStream } from '@cucumber/html-formatter';
import { JUnitXmlPrinter } from '@cucumber/junit-xml-formatter';
import type { Envelope, TestRunFinished } from '@cucumber/messages';

const PIECE_LENGTH = 1 << 16;

/** The JUnit and HTML reports of several Cucumber runs, each of other files, as of one run. */
export class RunReports {
  private xml = '';
  private readonly junit = new JUnitXmlPrinter({}, (part) => {
    this.xml += part;
  });
  private readonly html = new CucumberHtmlStream();
  /** As bytes: the pictures of many failures can outgrow a string. */
  private readonly page: Buffer[] = [];
  private piece = '';
  /** Of the messages that every run repeats. */
  private readonly seen = new Set<string>();
  private testRunStartedId: string | undefined;
  private end: TestRunFinished | undefined;

  constructor() {
    this.html.on('data', (text: string) => {
      this.piece += text;
      if (this.piece.length >= PIECE_LENGTH) this.keepPiece();
    });
  }

  /** Takes the runs in the order in which they ended. */
  add(envelopes: readonly Envelope[]): void {
    for (const envelope of envelopes) {
      const { testRunStarted, testCase, testRunFinished: end } = envelope;
      const { testRunStartedId } = this;
      this.testRunStartedId ??= testRunStarted?.id;
      if (end)
        this.end = {
          ...end,
          testRunStartedId,
          success: end.success && this.end?.success !== false,
        };
      else if (testCase) this.write({ testCase: { ...testCase, testRunStartedId } });
      else if (!this.isRepeat(envelope)) this.write(envelope);
    }
  }

  /** The files, by name. */
  async finish(): Promise<[string, string | Buffer][]> {
    this.write({ testRunFinished: this.end });
    await finished(this.html.end());
    this.keepPiece();
    return [
      ['junit.xml', this.xml],
      ['report.html', Buffer.concat(this.page)],
    ];
  }

  private isRepeat({
    meta,
    testRunStarted,
    parameterType,
    stepDefinition,
    hook,
  }: Envelope): boolean {
    const key =
      (meta && 'meta') ??
      (testRunStarted && 'start') ??
      (parameterType && `{${parameterType.name}}`) ??
      (stepDefinition ?? hook)?.id;
    if (key === undefined) return false;
    if (this.seen.has(key)) return true;
    this.seen.add(key);
    return false;
  }

  private write(envelope: Envelope): void {
    this.junit.update(envelope);
    this.html.write(envelope);
  }

  private keepPiece(): void {
    this.page.push(Buffer.from(this.piece));
    this.piece = '';
  }
}
