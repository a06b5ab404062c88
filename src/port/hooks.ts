import type { EntityHooks } from './entity.ts';
import type { Level } from './level.ts';
import type { PlayerHooks } from './player.ts';
import type { Task } from './task.ts';
import type { WorldHooks } from './world-hooks.ts';
import type { WorldgenHooks } from './worldgen.ts';

export interface ServerHooks {
  /** The levels are open; nothing has ticked yet. */
  onServerStarted(): void;
  /** A clean stop, before the chunks are saved. A crash gives no warning. */
  onServerStopping(): void;
  onEndTick(): void;
  /** The configuration was edited. Throw a `Refusal` to reject the edit. */
  onConfigChange(): void;
  onChunkLoad(level: Level, chunkX: number, chunkZ: number): void;
}

/**
 * Everywhere that an engine can hook the game. A hook's first word says how several engines share
 * it: each `on` is called, every `allow` must agree, a `filter` gets the result of the one before,
 * `around` hooks nest, and `work` tasks run one after another.
 */
export type Hooks = Partial<ServerHooks & WorldHooks & WorldgenHooks & EntityHooks & PlayerHooks>;

type Hook = (...args: unknown[]) => unknown;

function* inTurn(first: Hook, second: Hook, args: unknown[]): Task {
  yield* first(...args) as Task;
  yield* second(...args) as Task;
}

function join(name: string, first: Hook, second: Hook): Hook {
  if (name.startsWith('allow')) return (...args) => first(...args) && second(...args);
  if (name.startsWith('filter')) return (value, ...args) => second(first(value, ...args), ...args);
  if (name.startsWith('around')) {
    return (run, ...args) => first(() => second(run, ...args), ...args);
  }
  if (name.startsWith('work')) return (...args) => inTurn(first, second, args);
  return (...args) => {
    first(...args);
    second(...args);
  };
}

export function joinHooks(all: readonly (Hooks | undefined)[]): Hooks {
  const joined: Record<string, Hook> = {};
  for (const hooks of all) {
    for (const [name, hook] of Object.entries((hooks ?? {}) as Record<string, Hook | undefined>)) {
      if (hook) joined[name] = joined[name] ? join(name, joined[name], hook) : hook;
    }
  }
  return { ...joined };
}
