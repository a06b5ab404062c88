// What a pool's threads can be asked to do. Each takes and returns plain data.

import type { Part, Played } from './features/play.ts';

export { hunt, reproduce, runBatch } from '../harness/fuzz/jobs.ts';
export { sweepBatch } from '../harness/sweep/batch.ts';

/** Only this task needs Cucumber. */
export async function playPart(part: Part): Promise<Played> {
  return (await import('./features/play.ts')).playShare(part);
}
