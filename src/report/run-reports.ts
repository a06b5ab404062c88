import { Readable } from 'node:stream';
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

/** As bytes: the pictures of many failures can outgrow a string. */
export async function htmlReport(envelopes: readonly Envelope[]): Promise<Buffer> {
  const parts = await Readable.from(envelopes).pipe(new CucumberHtmlStream()).toArray();
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}
