// What a run asked of the disk and of the engine: where a sweep can strike, and what it must judge.

import { type Operation, originOf, type ServerLevel } from '../../sim/index.ts';
import { install } from '../../voxel/install.ts';
import { isSetUp, type Step } from '../action.ts';
import type { PlaySettings } from '../fuzz/play.ts';
import type { Kit } from '../kit.ts';
import { printLine } from '../print.ts';
import type { World } from '../world.ts';
import { verdictsOf } from './verdict.ts';

const FILE_CHANGES: readonly Operation[] = ['write', 'append', 'truncate', 'rename', 'remove'];

/** The same settings, for worlds that make these parts before their server starts. */
export function surveying(
  settings: PlaySettings,
  ...parts: (new (
    world: World,
  ) => unknown)[]
): PlaySettings {
  const begin = (world: World): void => {
    for (const Part of parts) world.prepare(() => world.part(Part));
  };
  const kit: Kit = { title: 'Survey', begin };
  return { ...settings, kits: [...settings.kits, kit] };
}

/** A disk operation, with the index of the step that made it. */
export interface Performed {
  readonly step: number;
  readonly operation: Operation;
  readonly path: string;
}

/** Make it before the server starts. */
export class DiskOperations {
  readonly all: Performed[] = [];
  onFileChange: (() => void) | undefined;

  constructor(world: World) {
    install(world.simulation.disk, {
      onOperation: (operation, path) => {
        this.all.push({ step: world.history.length - 1, operation, path });
        if (FILE_CHANGES.includes(operation)) this.onFileChange?.();
      },
    });
  }
}

/** The work that engines did. Make it before the server starts. */
export class Work {
  /** For each step that saw any work, the ticks of it in which work went on, from 1. */
  readonly ticks = new Map<number, Set<number>>();
  /** The requests that work came of. */
  private readonly causes = new Set<Step>();
  private readonly commands = new Set<Step | undefined>();
  private counted = { step: -1, ticks: 0 };
  private wasAtWork = false;

  constructor(private readonly world: World) {
    const verdicts = verdictsOf(world);
    const onWrite = (level: ServerLevel): void => {
      const { kind } = originOf(level.trace.cause);
      if (kind === 'engine' || kind === 'command') this.note();
    };
    install(world.part(DiskOperations), { onFileChange: () => this.note() });
    world.simulation.observe({
      onCommand: () => {
        this.commands.add(world.history.at(-1));
        this.ticksOfStep();
      },
      onBlock: onWrite,
      onBlockEntity: onWrite,
      onTickEnd: () => {
        const step = world.history.length - 1;
        this.counted = { step, ticks: (this.counted.step === step ? this.counted.ticks : 0) + 1 };
        if (this.wasAtWork || verdicts.some((verdict) => verdict.isAtWork?.(world)))
          this.ticksOfStep().add(this.counted.ticks);
        this.wasAtWork = false;
      },
    });
  }

  /** Why the run cannot be judged, if the engine did work that no verdict covers. */
  unjudged(): string | undefined {
    const verdicts = verdictsOf(this.world);
    const stray = [...this.causes].find(
      (step) => !isSetUp(step) && !verdicts.some((verdict) => verdict.covers?.(step) ?? true),
    );
    if (!stray) return undefined;
    return `No verdict covers the engine's work for '${printLine(stray)}', so its recovery cannot be judged. Give a kit of yours one with defineVerdict`;
  }

  private note(): void {
    if (this.wasAtWork && this.counted.step === this.world.history.length - 1) return;
    const { history } = this.world;
    const request = history.findLast((step) => step.action.needs || this.commands.has(step));
    const cause = request ?? history.at(-1);
    if (cause) this.causes.add(cause);
    this.ticksOfStep();
    this.wasAtWork = true;
  }

  private ticksOfStep(): Set<number> {
    const step = this.world.history.length - 1;
    const ticks = this.ticks.get(step) ?? new Set();
    this.ticks.set(step, ticks);
    return ticks;
  }
}
