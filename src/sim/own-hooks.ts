// The game tells an engine of these events in the middle of something else. What the engine does
// then is its own work, and not that of the player or the step that set the event off.

import type { Hooks } from '../port/hooks.ts';
import { install } from '../voxel/install.ts';
import type { Trace } from './kernel/trace.ts';

const EVENTS = ['onChunkLoad', 'onJoin', 'onLeave', 'onRespawn', 'onChangeDimension'] as const;

/** The same hooks, with the engine of that name as the cause of what they do. */
export function withEngineAsCause(hooks: Hooks | undefined, name: string, trace: Trace): Hooks {
  const all: Hooks = { ...hooks };
  for (const event of EVENTS) {
    const hook = all[event] as ((...args: unknown[]) => void) | undefined;
    if (!hook) continue;
    install(all, {
      [event]: (...args: unknown[]) =>
        trace.because({ kind: 'engine', name, parent: trace.cause }, () => hook(...args)),
    });
  }
  return all;
}
