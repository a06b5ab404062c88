import type { Engine, Services } from '../port/engine.ts';
import { OVERWORLD } from '../port/level.ts';
import { Refusal, type RefusalCode } from '../port/refusal.ts';
import type { Server, ServerLevel, ServerPlayer } from '../sim/index.ts';
import {
  defaultOptions,
  originOf,
  ServerCrash,
  Simulation,
  type SimulationOptions,
} from '../sim/index.ts';
import type { Box } from '../voxel/box.ts';
import type { GameVersion } from '../voxel/game-version.ts';
import { InputError } from '../voxel/input-error.ts';
import { type BlockPos, formatPos } from '../voxel/pos.ts';
import type { Action, Step } from './action.ts';
import { capabilitiesOf, listNeeds, type Needs } from './capabilities.ts';
import type { Waivers } from './config.ts';
import { EngineUse } from './engine-use.ts';
import {
  Failure,
  type FailureDetails,
  MissingCapability,
  OutsideWorld,
  type Spot,
  witnesses,
} from './failure.ts';
import { IdleSteps } from './idle-steps.ts';
import type { Bug, Kit, Watch } from './kit.ts';
import { Reach } from './reach.ts';
import { END_OF_SCENARIO, StepLog } from './step-log.ts';
import { TouchedChunks } from './touched-chunks.ts';
import { explain } from './trace-text.ts';

export interface WorldSettings {
  readonly seed: string;
  readonly engine: Engine;
  readonly kits: readonly Kit[];
  readonly bug?: Bug;
  readonly waivers?: Waivers;
  /** The simulated game, unless a step says otherwise. */
  readonly game?: GameVersion;
  /** Keep the trace, to explain failures. */
  readonly recording?: boolean;
  /** Where a step's relative paths start. */
  readonly directory?: string;
}

/** Cuts a step short once the server has been stopped. */
export class ServerStopped extends Error {}

const WAIT_TICKS_MAX = 2_000_000;

/** One scenario's simulation, with all that the harness knows about it. */
export class World {
  /** Set-up steps change these, until the first step that uses the simulation. */
  options!: SimulationOptions;
  settings!: WorldSettings;
  /** As they were before any step: what another world needs to play the same history. */
  firstSettings!: WorldSettings;
  /** The actions so far; and the same with the checks among them. */
  readonly history: Step[] = [];
  readonly script: Step[] = [];
  /** Where steps act. */
  dimension: string = OVERWORLD;
  readonly steps = new StepLog(this);
  readonly idle = new IdleSteps(this.script);
  readonly reach = new Reach();
  /** Kept only where there is a trace, as in `run`. */
  readonly engineUse = new EngineUse();
  /** The answer to the last request, unless that was a `refusal`. */
  reply: string | undefined;
  /** Of the last `refusal`, if the engine gave one. */
  refusalCode: RefusalCode | undefined;
  /** Called between ticks, where no engine's code is running. */
  afterTick: (() => void) | undefined;
  /** How often an injected fault has cut a step short. */
  crashes = 0;
  private built: Simulation | undefined;
  private lastRefusal: string | undefined;
  private violation: Failure | undefined;
  private readonly preparations: ((simulation: Simulation) => void)[] = [];
  private readonly parts = new Map<unknown, unknown>();
  private readonly watches = new Map<string, Watch>();
  private readonly adapted = new Map<string, unknown>();
  /** The invariants that are waived, or that hold the engine to a promise that it has not made. */
  private readonly muted = new Set<string>();

  constructor(settings: WorldSettings) {
    this.reset(settings);
  }

  protected reset(settings: WorldSettings): void {
    this.settings = settings;
    this.firstSettings = settings;
    this.options = defaultOptions(settings.seed);
    this.options.engines.push(settings.engine);
    this.options.recording = settings.recording ?? false;
    if (settings.game) this.options.game = settings.game;
    this.parts.clear();
    this.preparations.length = 0;
    for (const kit of settings.kits) kit.begin?.(this);
  }

  /** Why the last request was refused. A check that reads it has asked about the refusal. */
  get refusal(): string | undefined {
    this.idle.noteRefusalRead();
    return this.lastRefusal;
  }

  set refusal(reason: string | undefined) {
    this.lastRefusal = reason;
    this.refusalCode = undefined;
    this.idle.noteAnswer(reason);
    this.steps.asked(reason);
  }

  get hasStarted(): boolean {
    return this.built !== undefined;
  }

  /** The first use starts the server. */
  get simulation(): Simulation {
    return this.built ?? this.build();
  }

  get server(): Server {
    return this.simulation.server;
  }

  get level(): ServerLevel {
    return this.server.level(this.dimension);
  }

  get digest(): string {
    return this.built?.trace.digest.toString() ?? '';
  }

  /** Runs `change` now, or just before the server first starts: for its files and settings. */
  prepare(change: (simulation: Simulation) => void): void {
    if (this.built) change(this.built);
    else this.preparations.push(change);
  }

  /** A kit's own memory of this scenario, made at first use. */
  part<T>(Part: new (world: World) => T): T {
    if (!this.parts.has(Part)) this.parts.set(Part, new Part(this));
    return this.parts.get(Part) as T;
  }

  has(needs: Needs | undefined): boolean {
    return needs === undefined || this.lacking(needs) === undefined;
  }

  /** The first of these capabilities that no engine on the server has. */
  lacking(needs: Needs | undefined): string | undefined {
    return listNeeds(needs).find((capability) => !this.engineWith(capability));
  }

  engineWith(capability: string): Engine | undefined {
    const { kits } = this.settings;
    for (const engine of this.options.engines)
      if (capabilitiesOf(engine, kits).includes(capability)) return engine;
    return undefined;
  }

  /** Skips the scenario unless the engines have these capabilities. */
  require(needs: Needs | undefined): void {
    let isSubjects = false;
    for (const capability of listNeeds(needs)) {
      const engine = this.engineWith(capability);
      if (!engine) throw new MissingCapability(capability);
      isSubjects ||= engine === this.settings.engine;
    }
    this.engineUse.wasTested ||= isSubjects;
  }

  /** Invariants ask in every scenario, so asking does not count as a test of the engine. */
  service<Name extends keyof Services>(name: Name): Services[Name] {
    if (!this.engineWith(name)) throw new MissingCapability(name);
    const service = this.server.service(name) ?? this.adapter(name);
    if (!service) throw new Error(`The engine lists "${name}", but its start() does not return it`);
    return service as Services[Name];
  }

  /** Runs a command as that player, and keeps the answer. False if it was refused. */
  runCommand(player: string, line: string): boolean {
    const sender = this.player(player);
    return this.ask(() => this.server.runCommand(sender, line));
  }

  player(name: string): ServerPlayer {
    const player = this.server.players.find(name);
    if (!player) throw new InputError(`${name} is not on the server`);
    return player;
  }

  /** Gives the chunks of a block or a box a ticket, which keeps them loaded and ticking. */
  touch(place: BlockPos | Box): ServerLevel {
    const box = 'min' in place ? place : { min: place, max: place };
    const { level } = this;
    for (const corner of [box.min, box.max]) {
      if (corner[1] >= level.minY && corner[1] <= level.maxY) continue;
      const height = `y ${level.minY} to ${level.maxY}`;
      throw new OutsideWorld(`${formatPos(corner)} is outside the world, which spans ${height}`);
    }
    this.part(TouchedChunks).add(level, box);
    return level;
  }

  /** For an invariant's `watch`: tells of each block that the engine under test sets. */
  onEngineWrite(listener: (spot: Spot) => void): undefined {
    const { simulation, settings } = this;
    let commandOwner = '';
    simulation.observe({
      onCommand(owner) {
        commandOwner = owner;
      },
      onBlock({ trace: { cause }, dimension }, x, y, z) {
        const isOwnCommand = cause.kind === 'command' && commandOwner === settings.engine.name;
        if (isOwnCommand || (cause.kind === 'engine' && cause.name === settings.engine.name))
          listener({ dimension, pos: [x, y, z] });
      },
      onTickEnd() {
        commandOwner = '';
      },
    });
  }

  /** Performs one action. The action of one step calls another's `run`, not this. */
  do<Args extends unknown[]>(action: Action<Args>, ...args: Args): void {
    this.perform({ action: action as Action, args });
  }

  perform(step: Step): void {
    const { action, args } = step;
    this.require(action.needs);
    if (action.setsUp && this.built) {
      throw new InputError('this step sets the world up, so it must come before any that uses it');
    }
    this.history.push(step);
    this.script.push(step);
    this.steps.begin(step);
    this.idle.act(() => {
      this.surviveCrash(() => action.run(this, ...args));
      this.askWatches('afterStep');
    });
    this.steps.end();
  }

  /** Runs an action or a check. */
  execute(step: Step): void {
    const { action, args } = step;
    if (!action.onlyLooks) {
      this.perform(step);
      return;
    }
    this.require(action.needs);
    this.script.push(step);
    this.steps.begin(step);
    this.idle.noteCheck();
    const { crashes } = this;
    this.surviveCrash(() => action.run(this, ...args));
    if (this.crashes > crashes) throw this.failure('An injected crash cut this check short');
    this.steps.end();
  }

  /** Makes a request that an engine may refuse, and keeps the answer. False if it was refused. */
  ask(request: () => unknown): boolean {
    this.refusal = undefined;
    this.reply = undefined;
    try {
      const reply = request();
      if (typeof reply === 'string') this.reply = reply;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error.message;
      this.refusalCode = error.code;
    }
    this.built?.disk.assertAlive();
    return this.refusal === undefined;
  }

  tick(count = 1): void {
    const { simulation } = this;
    for (let i = 0; i < count; i++) {
      simulation.tick();
      if (this.violation) throw this.violation;
      this.afterTick?.();
    }
  }

  tickUntil(done: () => boolean, awaited: string, ticksMax = WAIT_TICKS_MAX): void {
    for (let waited = 0; !done(); waited++) {
      if (waited === ticksMax) {
        this.violate('progress', `Waited ${ticksMax} ticks in vain for ${awaited}`);
      }
      this.tick();
    }
  }

  /** If an injected fault kills the server, `run` is cut short and the server starts again. */
  surviveCrash(run: () => void): void {
    for (let next = run; ; next = () => this.ask(() => this.simulation.start())) {
      try {
        next();
        this.built?.disk.assertAlive();
        break;
      } catch (error) {
        if (this.violation || this.noteRefusedStart(error)) break;
        if (error instanceof ServerCrash) this.simulation.stop(error.kind);
        else if (!(error instanceof ServerStopped)) throw error;
        this.crashes++;
      }
    }
    if (this.violation) throw this.violation;
  }

  /** Runs the invariants' last checks. */
  finish(): void {
    this.steps.beginLine(END_OF_SCENARIO);
    this.askWatches('atEnd');
  }

  /** Notes a broken invariant. It is thrown once no engine code could catch it. */
  violate(invariant: string, message: string, details: FailureDetails = {}): void {
    if (this.muted.has(invariant)) return;
    this.reach.judge(invariant);
    const by = this.built && originOf(this.built.trace.cause).kind;
    this.violation ??= this.failure(`${invariant}: ${message}`, { by, ...details, invariant });
  }

  /** Adds when it happened, what last wrote the block, and what crashes lost. */
  failure(message: string, details: FailureDetails = {}): Failure {
    const { spot, expected, actual } = details;
    const lines = [message];
    if (expected !== undefined) lines.push(`  expected:   ${expected}`);
    if (actual !== undefined) lines.push(`  actual:     ${actual}`);
    lines.push(`  tick:       ${this.built?.clock.tick ?? 0}`);
    if (this.refusal && !details.invariant) lines.push(`  refused:    ${this.refusal}`);
    const { trace, clock } = this.built ?? {};
    if (!trace?.log || !clock) return new Failure(lines.join('\n'), details);
    lines.push(...explain(trace.log, lines.join('\n'), spot));
    const own = { ...details };
    witnesses.set(own, { world: this, at: trace.log.size, tick: clock.tick, cause: trace.cause });
    return new Failure(lines.join('\n'), own);
  }

  /** The server first starts within whichever step needs it, and a fault may make the engine refuse. */
  private noteRefusedStart(error: unknown): boolean {
    const { isUp = true, disk } = this.built ?? {};
    if (!(error instanceof Refusal) || isUp || !disk?.faults.strikes) return false;
    this.refusal = error.message;
    this.refusalCode = error.code;
    return true;
  }

  private askWatches(when: keyof Watch): void {
    for (const [invariant, watch] of this.watches) {
      if (!watch[when]) continue;
      this.surviveCrash(() => {
        if (watch[when]?.() !== false) this.reach.judged.add(invariant);
      });
    }
    if (this.violation) throw this.violation;
  }

  private adapter(name: keyof Services): unknown {
    if (!this.adapted.has(name)) {
      const adapters = this.settings.kits.flatMap((kit) => kit.adapters ?? []);
      const adapter = adapters.find(({ service, from }) => service === name && this.has(from));
      this.adapted.set(name, adapter?.make(this));
    }
    return this.adapted.get(name);
  }

  private build(): Simulation {
    const { bug, kits, waivers = {}, engine: subject, recording } = this.settings;
    const engines = this.options.engines.map((engine) => {
      const planted = engine.name === bug?.engine ? bug.plant(engine) : engine;
      return engine === subject && recording ? this.engineUse.watchEngine(planted) : planted;
    });
    const simulation = new Simulation({ ...this.options, engines });
    if (recording) this.engineUse.watchWrites(simulation, subject.name);
    this.built = simulation;
    this.steps.announce();
    let starts = 0;
    simulation.observe({ onServerStart: () => this.reach.measure('restarts', starts++) });
    for (const prepare of this.preparations) prepare(simulation);
    for (const invariant of kits.flatMap(({ invariants }) => invariants ?? [])) {
      const applies = this.has(invariant.needs);
      if (!applies || Object.hasOwn(waivers, invariant.name)) this.muted.add(invariant.name);
      // A waived one's watcher still runs, since it may report others too.
      const watch = applies ? invariant.watch?.(this) : undefined;
      if (watch) this.watches.set(invariant.name, watch);
    }
    simulation.start();
    return simulation;
  }
}
