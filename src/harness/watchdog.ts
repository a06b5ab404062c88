import { createContext, Script } from 'node:vm';
import type { World } from './world.ts';

const SECONDS_MAX = 30;

let caller: { script: Script; context: { run?: () => void } } | undefined;

/** Runs synchronous code, and fails if it has not returned in time: an engine may loop for ever. */
export function withWatchdog(world: World, run: () => void, seconds = SECONDS_MAX): void {
  caller ??= { script: new Script('run()'), context: createContext({}) };
  caller.context.run = run;
  try {
    caller.script.runInContext(caller.context, { timeout: seconds * 1000, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      throw error;
    throw world.failure(`hang: no answer after ${seconds} s (--timeout allows more)`, {
      invariant: 'hang',
    });
  } finally {
    caller.context.run = undefined;
  }
}
