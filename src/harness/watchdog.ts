// An engine shares the process with the harness. This keeps it from stalling, ending or outliving it.

import { createHook } from 'node:async_hooks';
import { createContext, Script } from 'node:vm';
import { install } from '../voxel/install.ts';
import { EngineMistake } from './engine-checks.ts';
import type { Failure } from './failure.ts';
import { oversight } from './process/oversight.ts';
import type { World } from './world.ts';

export const SECONDS_MAX = 30;

let caller: { script: Script; context: { run?: () => void } } | undefined;

function withinTime(world: World, run: () => void, seconds: number): void {
  caller ??= { script: new Script('run()'), context: createContext({}) };
  caller.context.run = run;
  const outerSeconds = oversight.seconds;
  oversight.seconds = seconds;
  try {
    caller.script.runInContext(caller.context, { timeout: seconds * 1000, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      throw error;
    const message = `hang: no answer after ${seconds} s (--timeout allows more)`;
    const stacks = [...oversight.engines].flatMap((engine) => engine.abandon() || []);
    throw world.failure([message, ...stacks].join('\n'), { invariant: 'hang' });
  } finally {
    oversight.seconds = outerSeconds;
    caller.context.run = undefined;
  }
}

function withoutExit(world: World, run: () => void): void {
  const { exit } = process;
  let failure: Failure | undefined;
  install(process, {
    exit(code) {
      const message = `exit: the engine called process.exit(${code ?? ''}). To say no, throw a Refusal`;
      failure ??= world.failure(message, { invariant: 'exit' });
      throw failure;
    },
  });
  try {
    run();
  } finally {
    process.exit = exit;
  }
  // The engine may have caught it.
  if (failure) throw failure;
}

function withoutTimers(world: World, run: () => void): void {
  const cancels: (() => void)[] = [];
  const listener = createHook({
    init(_id, type, _trigger, timer) {
      if (type === 'Timeout') cancels.push(() => clearTimeout(timer as NodeJS.Timeout));
      if (type === 'Immediate') cancels.push(() => clearImmediate(timer as NodeJS.Immediate));
    },
  }).enable();
  try {
    run();
  } finally {
    listener.disable();
    for (const cancel of cancels) cancel();
  }
  if (cancels.length === 0) return;
  throw new EngineMistake(
    `the engine "${world.settings.engine.name}" or a step left a timer running (setTimeout, setInterval or setImmediate). None fires in simulated time: count ticks in the hook onEndTick`,
  );
}

/** Runs synchronous code, and fails if it overruns its time, calls `process.exit` or sets a timer. */
export function withWatchdog(world: World, run: () => void, seconds = SECONDS_MAX): void {
  withoutTimers(world, () => withoutExit(world, () => withinTime(world, run, seconds)));
}
