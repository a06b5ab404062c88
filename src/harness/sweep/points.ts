// Turns a scenario into its fault points. Each point is a whole scenario of its own.

import { canStrike, type Fates } from '../../sim/index.ts';
import { type Action, isSetUp, type Step, step } from '../action.ts';
import {
  cutPower,
  FAULTS,
  type FaultName,
  fateOfOthers,
  fateOfWrites,
  faultAtOperation,
  faultAtTick,
  TICK_ENDS,
  type TickEnd,
} from '../steps/faults.ts';
import { saveWorld } from '../steps/server.ts';
import { holdPhysics } from '../steps/time.ts';
import { judgeRecovery, retryWork, withoutFaults } from './judge.ts';
import type { Performed, Work } from './survey.ts';

/** Of a step with more ticks of work, so many are tried, spread evenly from first to last. */
const TICKS_PER_STEP_MAX = 64;

export interface Kind {
  readonly fault: FaultName | TickEnd;
  readonly fates?: Required<Fates>;
}

/** Besides the seed's own mix, a power loss is tried at its extremes: files ahead, chunks ahead. */
const KINDS: readonly (Kind & { readonly fault: FaultName })[] = [
  ...Object.keys(FAULTS).map((fault) => ({ fault: fault as FaultName })),
  { fault: 'a power loss', fates: { writes: 'drops', names: 'drops', chunks: 'keeps' } },
  { fault: 'a power loss', fates: { writes: 'keeps', names: 'keeps', chunks: 'drops' } },
  { fault: 'a power loss', fates: { writes: 'tears', names: 'keeps', chunks: 'keeps' } },
];

export function isCrash({ fault }: Kind): boolean {
  return fault === 'a kill' || fault === 'a power loss';
}

export const CRASHES: readonly Kind[] = KINDS.filter(isCrash);

const SECOND_FAULTS: readonly FaultName[] = ['a power loss', 'a kill', 'an error'];

export const SECOND_CRASHES: readonly Kind[] = SECOND_FAULTS.map((fault) => ({ fault })).filter(
  isCrash,
);

export interface SecondFault {
  /** Counted from the start of the step that the first fault struck. */
  readonly operation: number;
  readonly place: string;
  readonly fault: FaultName;
}

export interface Point {
  /** Which of the script's steps is struck. */
  readonly step: number;
  /** At which of its disk operations, from 1; or else 0. */
  readonly operation: number;
  /** Or at the end of which of its ticks, from 1. With neither, at the moment when it has ended. */
  readonly tick?: number;
  /** That moment, in words. */
  readonly place: string;
  readonly kind: Kind;
  /** The phrase of what is done in place of taking the work up again. */
  readonly otherWay?: string;
  readonly second?: SecondFault;
}

/**
 * The scenario with the physics held still, and saved after its set-up and after each later `Given`,
 * so that whatever a crash loses is the engine's own work.
 */
export function scriptOf(history: readonly Step[]): Step[] {
  const steps = withoutFaults(history)
    .filter(({ action }) => action.role !== 'aid')
    .flatMap((whole) => whole.action.split?.(...whole.args) ?? whole);
  const script = steps.flatMap((current, index) => {
    const next = steps[index + 1];
    return isSetUp(current) && current.action !== saveWorld && next && !isSetUp(next)
      ? [current, step(saveWorld)]
      : [current];
  });
  const options = script.findLastIndex(({ action }) => action.setsUp) + 1;
  return [
    ...script.slice(0, options),
    step(holdPhysics, 'is held still'),
    ...script.slice(options),
  ];
}

function spread(ticks: readonly number[]): readonly number[] {
  if (ticks.length <= TICKS_PER_STEP_MAX) return ticks;
  const gap = (ticks.length - 1) / (TICKS_PER_STEP_MAX - 1);
  return Array.from({ length: TICKS_PER_STEP_MAX }, (_, index) => ticks[Math.round(index * gap)]);
}

/** Each kind of fault at each disk operation and tick of work of an unbroken run, after its set-up. */
export function firstPoints(
  script: readonly Step[],
  operations: readonly Performed[],
  work: Work,
): Point[] {
  return script.flatMap((current, index): Point[] => {
    const own = operations.filter(({ step }) => step === index);
    const ticks = work.ticks.get(index);
    if (isSetUp(current) || (own.length === 0 && !ticks)) return [];
    const here = { step: index, operation: 0 };
    return [
      ...own.flatMap(({ operation, path }, number) =>
        KINDS.filter(({ fault }) => canStrike(FAULTS[fault].effect, operation)).map((kind) => ({
          step: index,
          operation: number + 1,
          place: `${operation} ${path}`,
          kind,
        })),
      ),
      ...spread([...(ticks ?? [])]).flatMap((tick) =>
        TICK_ENDS.map((fault) => ({
          ...here,
          tick,
          place: `the end of tick ${tick}`,
          kind: { fault },
        })),
      ),
      ...CRASHES.map((kind) => ({ ...here, place: 'the end of the step', kind })),
    ];
  });
}

/** The operations of a run of these steps as its faults count them, from the struck step's start. */
export function countedOperations<Operation extends Performed>(
  first: Point,
  steps: readonly Step[],
  operations: readonly Operation[],
): Operation[] {
  const start = struckStep(first, steps);
  return operations.filter(({ step }) => step >= start && step < steps.length - 1);
}

export function struckStep(first: Point, steps: readonly Step[]): number {
  return Math.max(first.step, steps.findLastIndex(({ action }) => action.role === 'fault') + 1);
}

/** A second fault at each operation that a run of `first` made between its fault and its verdict. */
export function secondFaultsAfter(
  first: Point,
  steps: readonly Step[],
  operations: readonly Performed[],
): SecondFault[] {
  const start = struckStep(first, steps);
  const since = countedOperations(first, steps, operations);
  const before = first.operation || since.filter(({ step }) => step === start).length;
  return since.slice(before).flatMap(({ operation, path }, index) => {
    const place = `${operation} ${path}`;
    return SECOND_FAULTS.map((fault) => ({ operation: before + index + 1, place, fault }));
  });
}

/** `ways` are what an operator may do in place of taking the work up again. */
export function stepsOf(
  script: readonly Step[],
  point: Point,
  ways: readonly Action<[]>[],
): Step[] {
  const { operation, tick, kind, second } = point;
  const { fault, fates } = kind;
  const steps = script.slice(0, point.step);
  if (fates) {
    steps.push(step(fateOfWrites, fates.writes));
    steps.push(step(fateOfOthers, fates.names, 'names'));
    steps.push(step(fateOfOthers, fates.chunks, 'chunks'));
  }
  if (operation > 0) steps.push(step(faultAtOperation, operation, fault as FaultName));
  if (tick) steps.push(step(faultAtTick, tick, fault as TickEnd));
  if (second) steps.push(step(faultAtOperation, second.operation, second.fault));
  steps.push(script[point.step]);
  if (operation === 0 && !tick)
    steps.push(step(cutPower, fault === 'a kill' ? fault : 'a power loss'));
  const way = ways.find(({ phrase }) => phrase === point.otherWay) ?? retryWork;
  return [...steps, step(way), step(judgeRecovery)];
}

export function describePoint({ kind, place, second, otherWay }: Point): string {
  const then = second ? `, then ${second.fault} at ${second.place}` : '';
  return `${kind.fault} at ${place}${otherWay ? `, after which ${otherWay}` : ''}${then}`;
}
