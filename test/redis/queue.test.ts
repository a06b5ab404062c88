import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { after, test } from 'node:test';
import { Queue } from 'bullmq';
import { cli, startCli } from '../support/cli.ts';
import { folderWith } from '../support/folders.ts';

const folder = folderWith();

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const port = await freePort();
const url = `redis://127.0.0.1:${port}`;
const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], {
  cwd: folder,
});
await new Promise((resolve, reject) => {
  redis.on('error', reject).stdout.on('data', (text) => /Ready to accept/.test(text) && resolve());
});
after(() => redis.kill());

const startWorker = () => startCli(folder, ['worker', '--queue', url, '--workers', '1']);

test('a worker that is killed mid-run loses no seed and doubles none', async () => {
  const campaign = ['fuzz', '--seed', '40', '--seeds', '60', '--workers', '1', '--json'];
  const coordinator = startCli(folder, [...campaign, '--queue', url]);
  const doomed = startWorker();
  await doomed.says(/seeds 8 to/);
  doomed.child.kill('SIGKILL');
  const survivor = startWorker();
  const queued = JSON.parse((await coordinator.ended).stdout);
  survivor.child.kill('SIGTERM');
  const { status, stderr } = await survivor.ended;
  assert.equal(status, 0);
  assert.match(stderr, /seeds 8 to/);
  const local = cli(folder, campaign).json;
  assert.deepEqual([queued.seeds, queued.digest, queued.probes], [60, local.digest, local.probes]);
});

test('a worker of another version is refused, and leaves the job for others', async () => {
  const queue = new Queue('atelier-sim', { connection: { url } });
  try {
    const job = await queue.add('batch', {
      version: '0.0.1',
      engineName: 'atelier',
      seed: '1',
      indices: [0],
    });
    const { status, stderr } = await startWorker().ended;
    assert.equal(status, 2);
    assert.match(stderr, /refused: .* version 0\.0\.1/);
    assert.match(await job.getState(), /waiting|delayed/);
  } finally {
    await queue.close();
  }
});

test('a Redis that does not answer is an error that keeps the password out', async () => {
  const silent = `redis://:hunter2@127.0.0.1:${await freePort()}`;
  for (const command of ['fuzz', 'worker']) {
    const { status, stderr } = await startCli(folder, [
      command,
      '--queue',
      silent,
      '--workers',
      '1',
    ]).ended;
    assert.equal(status, 2, stderr);
    assert.match(stderr, /cannot reach Redis/);
    assert.doesNotMatch(stderr, /hunter2|\n\s+at /);
  }
});
