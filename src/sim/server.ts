import type { RunningEngine, Services } from '../port/engine.ts';
import { type Hooks, joinHooks } from '../port/hooks.ts';
import { SERVER_THREAD } from '../port/host.ts';
import type { Player } from '../port/player.ts';
import { Refusal } from '../port/refusal.ts';
import { doNothing, type Future, type Task } from '../port/task.ts';
import { InputError } from '../voxel/input-error.ts';
import { runGameCommand } from './commands/game-commands.ts';
import { createHost } from './host.ts';
import type { Cause } from './kernel/cause.ts';
import { Deadlock, type Pool, Scheduler } from './kernel/scheduler.ts';
import { withEngineAsCause } from './own-hooks.ts';
import { PlayerList } from './players/player-list.ts';
import type { Simulation } from './simulation.ts';
import { withVetoesObserved } from './vetoes.ts';
import { ServerLevel } from './world/server-level.ts';

const IO_STEP_MICROS = 2000;
const POOL_THREADS_MAX = 64;

/** One run of the server process. All that it holds is lost when it stops. */
export class Server {
  running = false;
  /** Stands still while the physics does. */
  gameTime = 0;
  hooks: Hooks = {};
  /** Those that were opened; a dimension opens when it is first used. */
  readonly levels: ServerLevel[] = [];
  readonly scheduler: Scheduler;
  readonly players: PlayerList;
  private readonly io: Pool;
  private readonly engines: { readonly running: RunningEngine; readonly cause: Cause }[] = [];
  private ticksSinceAutosave = 0;

  constructor(readonly simulation: Simulation) {
    const { clock, trace, streams, disk } = simulation;
    this.scheduler = new Scheduler(clock, trace, streams.get('schedule'), () => disk.assertAlive());
    this.io = this.scheduler.addPool('io', 1, IO_STEP_MICROS);
    this.players = new PlayerList(this);
  }

  start(): void {
    const { options, trace, disk, observers } = this.simulation;
    for (const engine of options.engines) {
      const cause: Cause = { kind: 'engine', name: engine.name };
      const running = trace.because(cause, () => engine.start(createHost(this, engine)));
      this.engines.push({ running, cause });
      disk.assertAlive();
    }
    this.hooks = joinHooks(
      this.engines.map(({ running, cause }) => withEngineAsCause(running.hooks, cause.name, trace)),
    );
    if (observers.onVeto) this.hooks = withVetoesObserved(this.hooks, observers.onVeto);
    this.running = true;
    this.tellEngines('onServerStarted');
  }

  tick(): void {
    const { frozen, rules } = this.simulation;
    this.players.handlePackets();
    if (!frozen) this.gameTime++;
    for (const level of this.levels) level.tick();
    this.players.tick();
    if (++this.ticksSinceAutosave >= rules.autosaveTicks) {
      this.ticksSinceAutosave = 0;
      for (const level of this.levels) level.saver.startAutosave();
    }
    this.tellEngines('onEndTick');
    this.scheduler.runTick();
  }

  /** A clean stop: the engines are told, the IO worker finishes and every chunk is saved. */
  shutDown(): void {
    this.tellEngines('onServerStopping');
    this.running = false;
    this.join(this.submitIo('stopping', doNothing()), 'the IO worker to finish');
    this.saveAll();
  }

  saveAll(): void {
    for (const level of this.levels) level.saver.saveAll();
  }

  level(dimension: string): ServerLevel {
    for (const level of this.levels) if (level.dimension === dimension) return level;
    const { dimensions } = this.simulation.options;
    if (!Object.hasOwn(dimensions, dimension)) {
      const known = Object.keys(dimensions).join(', ');
      throw new InputError(`there is no dimension ${dimension}; there are ${known}`);
    }
    const level = new ServerLevel(this, dimension, dimensions[dimension]);
    this.levels.push(level);
    return level;
  }

  /** The first engine's that offers it. */
  service<Name extends keyof Services>(name: Name): Services[Name] | undefined {
    const offering = this.engines.find(({ running }) => running[name]);
    return offering?.running[name] as Services[Name] | undefined;
  }

  /** Without their slashes. */
  commandsOf(engine: string): string[] {
    const { running } = this.engines.find(({ cause }) => cause.name === engine) ?? {};
    return Object.keys(running?.commands ?? {});
  }

  /** Runs an engine's command or the game's, with or without its slash, and returns the reply. */
  runCommand(player: Player, line: string): string {
    const words = line.trim().replace(/^\//, '').split(/\s+/);
    for (let length = words.length; length > 0; length--) {
      const name = words.slice(0, length).join(' ');
      for (const { running, cause } of this.engines) {
        const { commands } = running;
        if (!commands || !Object.hasOwn(commands, name)) continue;
        this.simulation.observers.onCommand?.(cause.name, name);
        return this.simulation.trace.because({ kind: 'command', name: `/${name}` }, () =>
          commands[name](player, words.slice(length)),
        );
      }
    }
    const reply = runGameCommand(this.level(player.level.dimension), player, line);
    if (reply === undefined) throw new Refusal(`Unknown command: ${line}`);
    return reply;
  }

  submitIo<T>(name: string, task: Task<T>): Future<T> {
    return this.scheduler.submit(this.io, name, task);
  }

  submitTo<T>(pool: string, threads: number, name: string, task: Task<T>): Future<T> {
    if (!(threads >= 1 && threads <= POOL_THREADS_MAX)) {
      throw new InputError(`${pool}: a pool has 1 to ${POOL_THREADS_MAX} threads, not ${threads}`);
    }
    return this.scheduler.submit(this.scheduler.addPool(pool, threads, IO_STEP_MICROS), name, task);
  }

  /** Blocks the server thread until a worker's task is done. */
  join<T>(future: Future<T>, reason: string): T {
    this.scheduler.runUntil({ reason, until: () => future.done });
    return future.result();
  }

  assertServerThread(wanted: string): void {
    const { thread } = this.scheduler;
    if (thread !== SERVER_THREAD) {
      throw new Deadlock(`${thread} asked for ${wanted}, which only the server thread may touch`);
    }
  }

  tellEngines(hook: 'onServerStarted' | 'onServerStopping' | 'onEndTick' | 'onConfigChange'): void {
    const { trace, disk } = this.simulation;
    for (const { running, cause } of this.engines) {
      const listener = running.hooks?.[hook];
      if (listener) trace.because(cause, listener);
      disk.assertAlive();
    }
  }
}
