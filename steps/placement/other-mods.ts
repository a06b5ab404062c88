// Other mods that get in a job's way.

import { type Action, defineAction, ScriptedFaults, type World } from '../../src/harness/index.ts';
import { type Hooks, joinHooks } from '../../src/port/hooks.ts';
import type { Task } from '../../src/port/task.ts';
import { InputError } from '../../src/voxel/input-error.ts';
import { install } from '../../src/voxel/install.ts';
import { RefusalCauses } from './causes.ts';

/** The exception that waits for an engine's block write. It is lost with the server. */
class WriteFault {
  private writesLeft = 0;
  private strikes = 0;
  private wrapped: object | undefined;

  constructor(private readonly world: World) {}

  arm(nth: number): void {
    const { hooks, simulation } = this.world.server;
    const { trace } = simulation;
    const { name } = this.world.settings.engine;
    const { strikes } = this;
    this.world.part(ScriptedFaults).add(
      () => this.strikes > strikes,
      () => {
        this.writesLeft = 0;
      },
    );
    this.writesLeft = nth;
    if (this.wrapped === hooks) return;
    this.wrapped = hooks;
    const allow = hooks.allowSetBlock;
    install(hooks, {
      allowSetBlock: (...write) => {
        const { cause } = trace;
        if (cause.kind === 'engine' && cause.name === name && --this.writesLeft === 0) {
          this.strikes++;
          this.world.part(RefusalCauses).hindrances++;
          trace.reach('a block write that throws');
          throw new Error(`the block at ${write.slice(1, 4).join(',')} threw an exception`);
        }
        return allow?.(...write) ?? true;
      },
    });
  }
}

const throwAtBlockWrite = defineAction({
  phrase: 'block write {count} from now throws an exception',
  example: 'Given block write 5 from now throws an exception',
  summary: "As a faulty mod block would. It counts the engine's writes that would change a block.",
  role: 'fault',
  needs: 'placement.catches',
  weight: 0.3,
  draw: ({ fc }) => fc.tuple(fc.integer({ min: 1, max: 8 })),
  run(world, nth) {
    if (nth === 0) throw new InputError('writes are counted from 1');
    world.part(WriteFault).arm(nth);
  },
});

function* workUntil(world: World, end: number): Task {
  while (world.simulation.clock.tick < end && world.server.running) yield;
}

export const keepWorkerBusy = defineAction({
  phrase: 'another mod keeps the IO worker busy for {count} ticks',
  example: 'Given another mod keeps the IO worker busy for 50 ticks',
  summary: 'Whatever is queued for that worker meanwhile has to wait.',
  reportedFor: 'atelier',
  run(world, count) {
    const end = world.simulation.clock.tick + count;
    world.server.submitIo("another mod's work", workUntil(world, end));
  },
});

export class Vetoes {
  /** By the closing phase, in which nothing may stand in a job's way. */
  areLifted = false;

  /** For a write that only the harness needs, and that the scenario does not know of. */
  liftFor(write: () => void): void {
    const { areLifted } = this;
    this.areLifted = true;
    try {
      write();
    } finally {
      this.areLifted = areLifted;
    }
  }
}

export const vetoChanges = defineAction({
  phrase: 'another mod vetoes every change to {text} blocks',
  example: 'Given another mod vetoes every change to "chest" blocks',
  summary: 'Until the server stops, no write replaces a block of that name.',
  role: 'fault',
  reportedFor: 'atelier',
  run(world, name) {
    const {
      server,
      simulation: { registry },
    } = world;
    world.part(RefusalCauses).hindrances++;
    const block = registry.block(name);
    const vetoes = world.part(Vetoes);
    vetoes.areLifted = false;
    const veto: Hooks = {
      allowSetBlock: (_level, _x, _y, _z, from) =>
        vetoes.areLifted || registry.blockOf(from) !== block,
    };
    server.hooks = joinHooks([server.hooks, veto]);
  },
});

export const OTHER_MODS: readonly Action[] = [throwAtBlockWrite, keepWorkerBusy, vetoChanges];
