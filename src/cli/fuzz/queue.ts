// A campaign over many machines. A batch is a job; when a worker dies its lock lapses and the job
// runs again elsewhere. Each job's result is awaited once, so no seed is lost or counted twice.

import { randomUUID } from 'node:crypto';
import type { ConnectionOptions, Job, Queue } from 'bullmq';
import type { Target } from '../../harness/fuzz/jobs.ts';
import { emptyTally, type Tally, tallySchema } from '../../harness/fuzz/tally.ts';
import { loadSubject } from '../../harness/subject.ts';
import { VERSION } from '../../harness/version.ts';
import { InputError } from '../../voxel/input-error.ts';
import { Threads } from '../threads.ts';
import type { Runner } from './fuzz.ts';

const QUEUE = 'atelier-sim';
const JOBS_IN_FLIGHT = 256;
const LOCK_MILLISECONDS = 5000;
const RECONNECTS_MAX = 20;

/** It names the engine but holds no path: a worker runs only code that its own user gave it. */
interface Batch extends Omit<Target, 'engine'> {
  readonly version: string;
  readonly engineName: string;
  readonly indices: number[];
}

export interface WorkerOptions {
  readonly queue: string;
  readonly engine?: string;
  readonly workers?: number;
}

function loadBullmq(): Promise<typeof import('bullmq')> {
  return import('bullmq').catch(() => {
    throw new InputError('a queue needs the optional package bullmq: run `npm install bullmq@5`');
  });
}

function connectionTo(url: string): ConnectionOptions {
  if (!/^rediss?:\/\//.test(url))
    throw new InputError('--queue takes a redis:// or rediss:// address');
  return { url, retryStrategy: (times: number) => (times > RECONNECTS_MAX ? null : 250) };
}

/** Rejects once Redis is given up on. The address is left out, since it may hold a password. */
async function disconnection(holder: {
  client: Promise<unknown>;
  on(event: 'error', listener: (error: Error) => void): unknown;
}): Promise<never> {
  let cause = 'the connection closed';
  holder.on('error', (error) => {
    if (!/closed/i.test(error.message)) cause = error.message;
  });
  await holder.client.then(
    (client) => new Promise((resolve) => (client as NodeJS.EventEmitter).once('end', resolve)),
    () => undefined,
  );
  throw new InputError(`cannot reach Redis: ${cause}`);
}

/**
 * Nothing else connects until this has. BullMQ throws where it cannot be caught if one connection is
 * closed while still on its first attempts, and a worker holds two that fail at different times.
 */
async function openQueue(
  connection: ConnectionOptions,
): Promise<{ queue: Queue<Batch, Tally>; lost: Promise<never> }> {
  const queue = new (await loadBullmq()).Queue<Batch, Tally>(QUEUE, { connection });
  const lost = disconnection(queue);
  await Promise.race([queue.waitUntilReady().catch(() => lost), lost]);
  return { queue, lost };
}

export async function queueRunner(
  url: string,
  target: Target,
  engineName: string,
): Promise<Runner> {
  const { QueueEvents } = await loadBullmq();
  const connection = connectionTo(url);
  const { queue, lost } = await openQueue(connection);
  const events = new QueueEvents(QUEUE, { connection }).on('error', () => undefined);
  queue.setMaxListeners(0);
  events.setMaxListeners(0);
  const waiting = new Set<(outcome: Tally | Promise<never>) => void>();
  let ended: Tally | Promise<never> | undefined;
  const end = (outcome: Tally | Promise<never>): void => {
    ended ??= outcome;
    for (const settle of waiting) settle(outcome);
  };
  lost.catch(() => end(lost));
  console.error('Waiting for workers: start `atelier-sim worker --queue ...` on each machine.');

  const campaign = randomUUID();
  const { engine: _module, ...shared } = target;
  const unfinished = new Set<string>();
  const submit = async (indices: number[]): Promise<Tally> => {
    const jobId = `${campaign}-${indices[0]}`;
    unfinished.add(jobId);
    const batch = { ...shared, version: VERSION, engineName, indices };
    const job = await queue.add('batch', batch, {
      jobId,
      removeOnComplete: { age: 600 },
      removeOnFail: { age: 600 },
    });
    const tally = tallySchema.parse(await job.waitUntilFinished(events));
    unfinished.delete(jobId);
    await queue.remove(jobId);
    return tally;
  };
  return {
    lanes: JOBS_IN_FLIGHT,
    runBatch: (indices) =>
      new Promise((resolve, reject) => {
        if (ended) return resolve(ended);
        waiting.add(resolve);
        submit(indices)
          .then(resolve, reject)
          .finally(() => waiting.delete(resolve));
      }),
    abandon: () => end(emptyTally()),
    async close() {
      await Promise.allSettled([...unfinished].map((id) => queue.remove(id)));
      await Promise.allSettled([events.close(), queue.close()]);
    },
  };
}

/** Runs batches until it is stopped, or meets a campaign that it must not join. */
export async function work(options: WorkerOptions): Promise<void> {
  const { Worker, DelayedError } = await loadBullmq();
  const { name } = (await loadSubject(options)).engine;
  const connection = connectionTo(options.queue);
  await (await openQueue(connection)).queue.close();
  const threads = new Threads(options.workers);
  let stop: (refusal?: string) => void;
  const stopped = new Promise<string | undefined>((resolve) => {
    stop = resolve;
  });
  const take = async (job: Job<Batch>, token?: string): Promise<Tally> => {
    const { version, engineName, seed, bug, timeout, indices } = job.data;
    if (version === VERSION && engineName === name) {
      return threads.run('runBatch', { engine: options.engine, seed, bug, timeout, indices });
    }
    await job.moveToDelayed(Date.now(), token);
    stop(
      `the campaign runs ${engineName} on version ${version}, and this worker ${name} on ${VERSION}`,
    );
    throw new DelayedError();
  };
  const worker = new Worker<Batch, Tally>(QUEUE, take, {
    connection,
    concurrency: threads.size,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: LOCK_MILLISECONDS / 2,
    maxStalledCount: 100,
  });
  worker.on('active', ({ data }) =>
    console.error(`seeds ${data.indices[0]} to ${data.indices.at(-1)}`),
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop());
  try {
    const refusal = await Promise.race([stopped, disconnection(worker)]);
    await worker.close();
    if (refusal) throw new InputError(`refused: ${refusal}`);
  } finally {
    await Promise.allSettled([worker.close(true), threads.close()]);
  }
}
