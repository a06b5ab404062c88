import * as z from 'zod';
import { InputError } from '../../voxel/input-error.ts';
import { addTally, emptyTally, tallySchema } from './tally.ts';

const shardNumber = z.int().positive();

/** What `fuzz` stores and `merge` reads. It holds its features' text, so it can travel alone. */
export const campaignReportSchema = z.object({
  format: z.literal(1),
  version: z.string(),
  seed: z.string(),
  /** The engine's name. */
  engine: z.string(),
  engineModule: z.string().optional(),
  bug: z.string().optional(),
  shards: z.array(shardNumber),
  shardCount: shardNumber,
  /** Wall time; for merged shards, the longest. */
  seconds: z.number().nonnegative(),
  interrupted: z.boolean(),
  /** The probes that this engine can reach. */
  probeNames: z.array(z.string()),
  tally: tallySchema,
  /** By cause, for its first seed. */
  reproductions: z.record(
    z.string(),
    z.object({ message: z.string(), steps: z.int().nonnegative(), text: z.string() }),
  ),
});

export type CampaignReport = z.infer<typeof campaignReportSchema>;

/** Joins the reports of one campaign's shards, each given with its file's name. */
export function mergeReports(
  files: readonly (readonly [string, CampaignReport])[],
): CampaignReport {
  const [[firstFile, first]] = files;
  const merged: CampaignReport = { ...first, shards: [], tally: emptyTally(), reproductions: {} };
  for (const [file, report] of files) {
    for (const key of ['version', 'seed', 'engine', 'bug', 'shardCount'] as const) {
      if (report[key] === first[key]) continue;
      const values = `${report[key] ?? 'none'}, not ${first[key] ?? 'none'}`;
      throw new InputError(
        `${file} is of another campaign than ${firstFile}: its ${key} is ${values}`,
      );
    }
    const twice = report.shards.find((shard) => merged.shards.includes(shard));
    if (twice) throw new InputError(`${file}: shard ${twice}/${first.shardCount} is given twice`);
    merged.shards = [...merged.shards, ...report.shards].sort((a, b) => a - b);
    merged.seconds = Math.max(merged.seconds, report.seconds);
    merged.interrupted ||= report.interrupted;
    addTally(merged.tally, report.tally);
    for (const [cause, { indices }] of Object.entries(report.tally.causes)) {
      if (!Object.hasOwn(report.reproductions, cause)) {
        throw new InputError(`${file}: reproductions: there is none for "${cause}"`);
      }
      if (indices[0] !== merged.tally.causes[cause].indices[0]) continue;
      merged.reproductions[cause] = report.reproductions[cause];
    }
  }
  for (let shard = 1; shard <= first.shardCount; shard++) {
    if (!merged.shards.includes(shard)) {
      throw new InputError(`the report of shard ${shard}/${first.shardCount} is missing`);
    }
  }
  return merged;
}
