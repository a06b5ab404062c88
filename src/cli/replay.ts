import { playChecked, settingsFor } from '../harness/fuzz/jobs.ts';
import { checkSeed } from '../harness/seeds.ts';
import { traceLine } from '../harness/trace-text.ts';
import type { World } from '../harness/world.ts';
import type { TraceEvent } from '../sim/kernel/trace-log.ts';
import { InputError } from '../voxel/input-error.ts';
import { type BlockPos, samePos } from '../voxel/pos.ts';
import { runFeatures } from './feature-runner.ts';
import { conclude, type OutputOptions, type SubjectOptions } from './options.ts';
import { writeReport } from './write-report.ts';

export interface ReplayOptions extends SubjectOptions, OutputOptions {
  readonly seed?: string;
  readonly tags?: string;
  readonly steps?: string[];
  readonly at?: BlockPos;
  readonly ticks?: readonly [first: number, last: number];
}

interface Replayed {
  readonly name: string;
  readonly world: World;
  /** Why it failed, if it did. */
  readonly message?: string;
}

async function replaySeed(token: string, options: ReplayOptions): Promise<Replayed> {
  const settings = await settingsFor({ ...options, seed: checkSeed(token) });
  const { world, breach } = playChecked({ ...settings, recording: true });
  return { name: `seed ${token}`, world, message: breach?.message };
}

/** Of several scenarios, the first that fails, or else the first. */
async function replayFeature(path: string, options: ReplayOptions): Promise<Replayed> {
  let chosen: Replayed | undefined;
  await runFeatures({ ...options, paths: [path] }, ({ name, status, message }, world) => {
    if (status === 'skipped' || chosen?.message !== undefined) return;
    if (!chosen || status === 'failed') chosen = { name, world, message };
  });
  if (!chosen)
    throw new InputError(`${path}: every scenario needs something that the engine lacks`);
  return chosen;
}

function isShown({ kind, tick, pos }: TraceEvent, { at, ticks }: ReplayOptions): boolean {
  if (ticks && (tick < ticks[0] || tick > ticks[1])) return false;
  // The steps stay, to give the rest its place in the story.
  return !at || kind === 'step' || (pos !== undefined && samePos(pos, at));
}

function traceOf(world: World, options: ReplayOptions): string[] {
  const { trace, registry } = world.simulation;
  const lines = trace.log?.forgotten
    ? [`(the first ${trace.log.forgotten} events were not kept)`]
    : [];
  for (const event of trace.log?.events() ?? []) {
    if (isShown(event, options)) lines.push(traceLine(registry, event));
  }
  return lines;
}

export async function replay(what: string, options: ReplayOptions): Promise<void> {
  const isFeature = /\.feature(:\d+)?$/i.test(what);
  const { name, world, message } = await (isFeature ? replayFeature : replaySeed)(what, options);
  const { digest } = world;
  const lines = traceOf(world, options);
  const trace = writeReport(options.out, 'trace.txt', `${lines.join('\n')}\n`);
  const failed = message !== undefined;
  const text = [
    ...(options.at || options.ticks ? [...lines, ''] : []),
    `${name}: ${failed ? `FAILED\n${message}` : 'passed'}`,
    `digest ${digest}, trace in ${trace}`,
  ];
  conclude(options, !failed, { digest, failed, message, trace }, text.join('\n'));
}
