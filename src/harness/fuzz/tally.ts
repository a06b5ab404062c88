import * as z from 'zod';

const SEEDS_KEPT_MAX = 10;
const count = z.int().nonnegative();

/** What some seeds came to. Tallies add up the same in any order, so workers and shards agree. */
export const tallySchema = z.object({
  seeds: count,
  actions: count,
  ticks: count,
  /** Seeds that ran twice, to check determinism. */
  rechecked: count,
  /** The sum of the seeds' digests. */
  digest: z.string().regex(/^[0-9a-f]{16}$/),
  probes: z.record(z.string(), count),
  /** For each cause: how many seeds failed, the lowest of their places, and the first one's message. */
  causes: z.record(
    z.string(),
    z.object({ invariant: z.string(), message: z.string(), count, indices: z.array(count).min(1) }),
  ),
});

export type Tally = z.infer<typeof tallySchema>;

export function emptyTally(): Tally {
  const digest = '0'.repeat(16);
  return { seeds: 0, actions: 0, ticks: 0, rechecked: 0, digest, probes: {}, causes: {} };
}

export function addTally(total: Tally, part: Tally): void {
  for (const key of ['seeds', 'actions', 'ticks', 'rechecked'] as const) total[key] += part[key];
  const sum = BigInt.asUintN(64, BigInt(`0x${total.digest}`) + BigInt(`0x${part.digest}`));
  total.digest = sum.toString(16).padStart(16, '0');
  for (const [probe, times] of Object.entries(part.probes)) {
    total.probes[probe] = (total.probes[probe] ?? 0) + times;
  }
  for (const [cause, { invariant, message, count, indices }] of Object.entries(part.causes)) {
    const known = total.causes[cause] ?? { count: 0, indices: [] };
    const lowest = [...known.indices, ...indices].sort((a, b) => a - b).slice(0, SEEDS_KEPT_MAX);
    const first = lowest[0] === indices[0] ? message : known.message;
    total.causes[cause] = {
      invariant,
      message: first,
      count: known.count + count,
      indices: lowest,
    };
  }
}
