// Gives each point of a scenario its verdict: by playing it, or from a played one in an equal state.

import type { Action, Step } from '../action.ts';
import { type PlayedHistory, type PlaySettings, playExactly } from '../fuzz/play.ts';
import type { Invariant, Kit, Watch } from '../kit.ts';
import { cutPower } from '../steps/faults.ts';
import type { World } from '../world.ts';
import { Foresight, type State } from './foresight.ts';
import { judgeRecovery } from './judge.ts';
import { Aftermaths, Judged, type Used } from './judged.ts';
import {
  CRASHES,
  isCrash,
  type Point,
  SECOND_CRASHES,
  type SecondFault,
  secondFaultsAfter,
  stepsOf,
  struckStep,
} from './points.ts';
import { FirstStates, SecondStates } from './states.ts';
import { DiskOperations, type Performed } from './survey.ts';
import { otherWaysOf, verdictsOf } from './verdict.ts';

/** How a point that was played went. Thousands are kept, so it holds nothing of its world. */
export interface Trial {
  readonly point: Point;
  /** What its failure is grouped by, if it failed. */
  readonly cause?: string;
  readonly hangs?: boolean;
  /** Whether all of its faults really struck. */
  readonly wasStruck: boolean;
  /** The phrases of what the operator could have done instead. */
  readonly otherWays: readonly string[];
  /** Of a first fault that passed. */
  readonly operations: readonly Performed[];
}

type Equip = (world: World) => Watch | undefined;

function wasStruck({ operation, tick, second }: Point, played: PlayedHistory): boolean {
  const { world, violation } = played;
  if (violation) return true;
  const due = Number(operation > 0) + Number(second !== undefined);
  return world.simulation.disk.faults.strikes >= due && (!tick || world.crashes > 0);
}

function trialOf(point: Point, played: PlayedHistory): Trial {
  const { world, violation } = played;
  const ended = { point, wasStruck: wasStruck(point, played), otherWays: [], operations: [] };
  if (violation) return { ...ended, cause: violation.cause, hangs: violation.invariant === 'hang' };
  if (point.second) return ended;
  const otherWays = verdictsOf(world).flatMap(({ otherWay }) =>
    !point.otherWay && otherWay?.wasOpen(world) ? otherWay.action.phrase : [],
  );
  return { ...ended, otherWays, operations: world.part(DiskOperations).all };
}

/** After the crash at this operation, or with 0 at the end of the step. */
function usedAfterCrash(world: World, point: Point, operation: number): Used | undefined {
  const { history } = world;
  const aftermaths = world.part(Aftermaths);
  if (operation === 0) return aftermaths.usedAfter(({ step }) => history[step].action === cutPower);
  const struck = struckStep(point, history);
  const start = world.part(DiskOperations).all.findIndex(({ step }) => step >= struck);
  return aftermaths.usedAfter(({ operations }) => operations === start + operation);
}

/** Undefined if the run's verdict holds for no other first fault. */
function usedAfterFirst(world: World, point: Point): Used | undefined {
  const { kind, operation } = point;
  if (isCrash(kind)) return usedAfterCrash(world, point, operation);
  // Errors from then on are one error, if the disk was not used again before it was mended.
  const { strikes, struck } = world.simulation.disk.faults;
  const isOneError = kind.fault === 'errors from then on' && strikes === struck.size;
  return isOneError || kind.fault === 'a delay' ? { files: [], drawn: 0 } : undefined;
}

export class Trials {
  private readonly settings: PlaySettings;
  private readonly ways: readonly Action<[]>[];
  private readonly judged = new Judged<Trial>();
  private firstStates: FirstStates | undefined;
  /** By the way that is taken, for the first fault that was last explored. */
  private readonly secondStates = new Map<string | undefined, SecondStates>();
  private next: { readonly equip: Equip; world?: World } | undefined;

  constructor(
    settings: PlaySettings,
    private readonly script: readonly Step[],
  ) {
    // All runs have the same settings, so that they share the copies that verdicts compare with.
    const equipment: Invariant = {
      name: 'sweep',
      summary: 'Equips the world of a point, and not the copies that are made while it runs.',
      watch: (world) => (this.next?.world === world ? this.next.equip(world) : undefined),
    };
    const kit: Kit = {
      title: 'Sweep',
      invariants: [equipment],
      begin: (world) => {
        if (this.next) this.next.world ??= world;
      },
    };
    this.settings = { ...settings, kits: [...settings.kits, kit] };
    this.ways = otherWaysOf(settings);
  }

  /** Learns what crashes would leave at these points. Without this, every point is played. */
  survey(points: readonly Point[]): void {
    const places = new Set(points.map(({ step, operation }) => `${step} ${operation}`));
    const steps = this.script.slice(0, Math.max(...points.map(({ step }) => step)) + 1);
    const { world, violation } = this.run(steps, (world) => {
      const foresight = world.part(Foresight);
      foresight.crashesAt = (step, number) => (places.has(`${step} ${number}`) ? CRASHES : []);
      return { afterStep: () => foresight.endStep() };
    });
    if (!violation) this.firstStates = new FirstStates(world.part(Foresight));
  }

  /** The trial of this very point, or of an equal one. */
  judge(point: Point): Trial {
    const states = this.statesOf(point);
    return this.findEqual(states) ?? this.play(point, states, () => undefined)[0];
  }

  /** Plays a first fault even if it is like another, to learn what each second crash would leave. */
  explore(point: Point): Trial {
    const states = this.statesOf(point);
    const equal = this.findEqual(states);
    const [trial, world] = this.play(point, states, (world) => {
      const start = struckStep(point, stepsOf(this.script, point, this.ways));
      const isJudging = (): boolean => world.history.at(-1)?.action === judgeRecovery;
      world.part(Foresight).crashesAt = (step, number) =>
        step < start || (step === start && number <= point.operation) || isJudging()
          ? []
          : SECOND_CRASHES;
    });
    const seconds = new SecondStates(
      point,
      equal?.point ?? point,
      world.history,
      world.part(Foresight),
    );
    this.secondStates.set(point.otherWay, seconds);
    return trial;
  }

  /** The second faults that can follow a trial's first. */
  secondsOf({ point, operations }: Trial): SecondFault[] {
    return secondFaultsAfter(point, stepsOf(this.script, point, this.ways), operations);
  }

  /** After its first fault, and after its second. */
  private statesOf(point: Point): (State | undefined)[] {
    return [
      this.firstStates?.stateOf(point),
      this.secondStates.get(point.otherWay)?.stateOf(point),
    ];
  }

  private findEqual(states: readonly (State | undefined)[]): Trial | undefined {
    return states.map((state) => state && this.judged.find(state)).find(Boolean);
  }

  private play(
    point: Point,
    [first, second]: readonly (State | undefined)[],
    prepare: (world: World) => void,
  ): [Trial, World] {
    const steps = stepsOf(this.script, point, this.ways);
    const played = this.run(steps, (world) => {
      world.part(DiskOperations);
      if (first || second) world.part(Aftermaths);
      prepare(world);
      return undefined;
    });
    const { world } = played;
    const trial = trialOf(point, played);
    if (trial.hangs || !world.hasStarted) return [trial, world];
    const note = (state: State, used: Used | undefined): void =>
      used && this.judged.add(state, used, trial);
    if (first) note(first, usedAfterFirst(world, point));
    if (second && point.second) note(second, usedAfterCrash(world, point, point.second.operation));
    return [trial, world];
  }

  private run(steps: readonly Step[], equip: Equip): PlayedHistory {
    this.next = { equip };
    return playExactly(this.settings, steps);
  }
}
