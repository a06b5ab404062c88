// What a pool's threads can be asked to do. Each takes and returns plain data.

export { hunt, reproduce, runBatch } from '../harness/fuzz/jobs.ts';
export { sweepBatch } from '../harness/sweep/batch.ts';
