import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { readJson } from '../../formats/json.ts';
import { campaignReportSchema, mergeReports } from '../../harness/fuzz/campaign-report.ts';
import { at, InputError } from '../../voxel/input-error.ts';
import type { OutputOptions } from '../options.ts';
import { concludeCampaign } from './campaign-output.ts';

function reportsIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  // An earlier merge may have left its own report beside the shards'.
  for (const pattern of ['**/campaign-*-of-*.json', '**/campaign.json']) {
    const names = globSync(pattern, { cwd: path }).sort();
    if (names.length > 0) return names.map((name) => join(path, name));
  }
  throw new InputError(`${path}: it holds no campaign report`);
}

export async function merge(paths: string[], options: OutputOptions): Promise<void> {
  const files = paths
    .flatMap(reportsIn)
    .map(
      (path) => [path, at(path, () => readJson(readFileSync(path), campaignReportSchema))] as const,
    );
  await concludeCampaign(options, mergeReports(files));
}
