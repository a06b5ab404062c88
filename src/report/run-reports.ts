import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { CucumberHtmlStream } from '@cucumber/html-formatter';
import { JUnitXmlPrinter } from '@cucumber/junit-xml-formatter';
import type { Envelope } from '@cucumber/messages';

export function junitReport(envelopes: readonly Envelope[]): string {
  let xml = '';
  const printer = new JUnitXmlPrinter({}, (part) => {
    xml += part;
  });
  for (const envelope of envelopes) printer.update(envelope);
  return xml;
}

export function htmlReport(envelopes: readonly Envelope[]): Promise<string> {
  return text(Readable.from(envelopes).pipe(new CucumberHtmlStream()));
}
