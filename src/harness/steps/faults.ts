// The steps about faults that the sweep writes by itself.

import type { Fault } from '../../sim/index.ts';
import { InputError } from '../../voxel/input-error.ts';
import { install } from '../../voxel/install.ts';
import { defineAction } from '../action.ts';
import type { IdleStep } from '../idle-steps.ts';
import { ServerStopped, type World } from '../world.ts';

export const FAULTS = {
  'a kill': { effect: 'kill' },
  'a power loss': { effect: 'power loss' },
  'an error': { effect: 'error' },
  'errors from then on': { effect: 'error', lasting: true },
  'a full disk': { effect: 'full disk', lasting: true },
  'a flipped bit': { effect: 'flipped bit' },
  'a delay': { effect: 'slow' },
} as const satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;

export const FAULT =
  '{a kill|a power loss|an error|errors from then on|a full disk|a flipped bit|a delay}';

/** The faults that steps have set up, each with the way to tell whether it has struck. */
export class ScriptedFaults {
  readonly all: IdleStep[] = [];
  private readonly enders: (() => void)[] = [];

  constructor(private readonly world: World) {}

  /** `end` calls off a fault that does not wait in the disk. */
  add(hasStruck: () => boolean, end?: () => void): void {
    if (end) this.enders.push(end);
    const reason = (): string | undefined => (hasStruck() ? undefined : 'the fault never struck');
    this.all.push(this.world.idle.suspect(reason, 'the last fault should not have struck'));
  }

  end(): void {
    this.world.simulation.disk.faults.end();
    for (const end of this.enders.splice(0)) end();
  }
}

export function armFault(world: World, fault: Fault): void {
  if (fault.nth === 0) throw new InputError('operations are counted from 1');
  world.prepare(({ disk }) => disk.faults.arm(fault));
  // Whether a fault with odds strikes is up to the seed.
  if (fault.rate === undefined)
    world.part(ScriptedFaults).add(() => world.simulation.disk.faults.struck.has(fault));
}

export const faultAtOperation = defineAction({
  phrase: `disk operation {count} from now meets ${FAULT}`,
  example: 'Given disk operation 7 from now meets a power loss',
  summary: 'A crash comes just before the operation. It cuts its step short; the server restarts.',
  role: 'fault',
  weight: 1.5,
  draw: ({ fc }) =>
    fc.tuple(
      fc.integer({ min: 1, max: 40 }),
      fc.constantFrom('a kill', 'a power loss', 'a power loss', 'an error', 'a delay'),
    ),
  run: (world, nth, name) => armFault(world, { ...FAULTS[name], nth }),
});

export const fateOfWrites = defineAction({
  phrase: 'a power loss {keeps|drops|tears} unsynced writes',
  example: 'Given a power loss tears unsynced writes',
  summary: 'Without this, the seed decides for each write to a file.',
  role: 'fault',
  weight: 0.3,
  draw: ({ fc }) => fc.tuple(fc.constantFrom('drops', 'tears', 'keeps')),
  run(world, fate) {
    world.prepare(({ disk }) => Object.assign(disk.fates, { writes: fate }));
  },
});

export const fateOfOthers = defineAction({
  phrase: 'a power loss {keeps|drops} unsynced {names|chunks}',
  example: 'Given a power loss drops unsynced names',
  summary: 'Names are new files, renames and removals. Without this, the seed decides for each.',
  role: 'fault',
  weight: 0.3,
  draw: ({ fc }) => fc.tuple(fc.constantFrom('drops', 'keeps'), fc.constantFrom('names', 'chunks')),
  run(world, fate, what) {
    world.prepare(({ disk }) => Object.assign(disk.fates, { [what]: fate }));
  },
});

export const endFaults = defineAction({
  phrase: 'the faults end',
  example: 'When the faults end',
  summary: 'No fault that was set up strikes any more. Files that were damaged stay so.',
  weight: 1.5,
  draw: ({ fc }) => fc.tuple(),
  run: (world) => world.part(ScriptedFaults).end(),
});

export const TICK_ENDS = ['a kill', 'a power loss', 'a save and a kill', 'a stop'] as const;

export type TickEnd = (typeof TICK_ENDS)[number];

function endServer({ simulation }: World, how: TickEnd): never {
  if (how === 'a stop') {
    simulation.stop('clean stop');
    throw new ServerStopped();
  }
  if (how === 'a save and a kill') simulation.server.saveAll();
  return simulation.disk.die(how === 'a power loss' ? 'power loss' : 'kill');
}

export const faultAtTick = defineAction({
  phrase: 'tick {count} from now ends in {a kill|a power loss|a save and a kill|a stop}',
  example: 'Given tick 3 from now ends in a save and a kill',
  summary: 'It cuts its step short; the server restarts. A later one replaces it.',
  role: 'fault',
  weight: 0.7,
  draw: ({ fc }) => fc.tuple(fc.integer({ min: 1, max: 12 }), fc.constantFrom(...TICK_ENDS)),
  run(world, nth, how) {
    if (nth === 0) throw new InputError('ticks are counted from 1');
    let ticksLeft = nth;
    const end = (): void => {
      world.afterTick = undefined;
    };
    world.part(ScriptedFaults).add(() => ticksLeft === 0, end);
    install(world, {
      afterTick() {
        if (!world.simulation.isUp || --ticksLeft > 0) return;
        end();
        endServer(world, how);
      },
    });
  },
});

export const cutPower = defineAction({
  phrase: 'the server meets {a kill|a power loss} between two disk operations',
  example: 'When the server meets a power loss between two disk operations',
  summary:
    'It dies now and restarts. A verdict counts this as a fault, and leaves it out of the unbroken run.',
  role: 'recovery',
  notDrawn: 'A sweep writes it. A history has other steps for the same.',
  run: endServer,
});
