// Judges a world that a fault has struck against copies of its own history that none has. All that
// this needs is in the history, so a printed scenario gets the same verdict as the sweep gave.

import { inspect, isDeepStrictEqual } from 'node:util';
import { defineAction, isSetUp, type Step } from '../action.ts';
import { namesDamagedFile } from '../damage.ts';
import { endFaults } from '../steps/faults.ts';
import { startIfDown } from '../steps/server.ts';
import { World, type WorldSettings } from '../world.ts';
import { Work } from './survey.ts';
import { type Verdict, verdictsOf } from './verdict.ts';

type Answers = Map<unknown, unknown>;

const memo = new WeakMap<Step, { readonly settings: WorldSettings; readonly answers: Answers }>();

/** Asks a copy that has run these steps. The points of a sweep share steps, and so the answers. */
function askCopy<T>(
  { firstSettings: settings }: World,
  steps: readonly Step[],
  question: unknown,
  prepare: (copy: World) => void,
  answer: (copy: World) => T,
): T {
  const last = steps[steps.length - 1];
  const known = memo.get(last);
  const answers: Answers = known?.settings === settings ? known.answers : new Map();
  memo.set(last, { settings, answers });
  if (!answers.has(question)) {
    const copy = new World({ ...settings, recording: false });
    copy.prepare(() => prepare(copy));
    for (const step of steps) copy.perform(step);
    startIfDown(copy);
    answers.set(question, answer(copy));
  }
  return answers.get(question) as T;
}

/** Leaves out the steps that set faults up, and those that only deal with them. */
export function withoutFaults(history: readonly Step[]): Step[] {
  return history.filter(({ action: { role } }) => role !== 'fault' && role !== 'recovery');
}

function* unbrokenOutcomes(world: World, story: Step[], verdict: Verdict): Generator<unknown> {
  for (let count = story.length; count > 0; count--) {
    const steps = story.slice(0, count);
    const prepare = (copy: World): void => verdict.prepare?.(copy);
    yield askCopy(world, steps, verdict, prepare, (copy) => verdict.outcome?.(copy));
    if (steps.every(isSetUp)) return;
  }
}

function expectSameOutcome(world: World, verdict: Verdict, unbroken: Iterable<unknown>): void {
  const actual = verdict.outcome?.(world);
  const allowed = new Set<string>();
  const show = (value: unknown): string => inspect(value, { breakLength: Infinity }).slice(0, 400);
  for (const outcome of unbroken) {
    if (isDeepStrictEqual(outcome, actual)) return;
    allowed.add(show(outcome));
  }
  const message = `The verdict "${verdict.name}" finds an end that no unbroken run has`;
  throw world.failure(message, { expected: [...allowed].join(' or '), actual: show(actual) });
}

/** A verdict's copies have met no other verdict, so its own world must not have been undone by one. */
function inJudgingOrder(verdicts: readonly Verdict[]): Verdict[] {
  const end = verdicts.findLastIndex(({ outcome }) => outcome) + 1;
  const undoesWork = (verdict: Verdict): number => Number(verdict.undoesWork ?? false);
  const comparing = verdicts.slice(0, end).sort((a, b) => undoesWork(a) - undoesWork(b));
  return [...comparing, ...verdicts.slice(end)];
}

export const retryWork = defineAction({
  phrase: 'the interrupted work is taken up again',
  example: 'When the interrupted work is taken up again',
  summary:
    'A failing or full disk is mended, and unfinished work resumes. Other faults still wait.',
  role: 'recovery',
  notDrawn: 'A sweep writes it. A history has other steps for the same.',
  run(world) {
    world.simulation.disk.faults.endLasting();
    startIfDown(world);
    if (world.simulation.isUp) for (const verdict of verdictsOf(world)) verdict.retry?.(world);
  },
});

export const judgeRecovery = defineAction({
  phrase: 'the interrupted work should recover',
  example: 'Then the interrupted work should recover',
  summary:
    'With faults off, all must end as in an unbroken run, or as if it had never begun. It fails on work that no verdict covers.',
  role: 'recovery',
  notDrawn: 'A sweep writes it. A history has other steps for the same.',
  run(world) {
    const story = withoutFaults(world.history);
    const survey = (copy: World): Work => copy.part(Work);
    const unjudged =
      story.length > 0 && askCopy(world, story, Work, survey, (copy) => survey(copy).unjudged());
    if (unjudged) throw world.failure(unjudged);
    endFaults.run(world);
    startIfDown(world);
    const { isUp, downBecause } = world.simulation;
    if (!isUp) {
      if (namesDamagedFile(world, downBecause)) return;
      throw world.failure(`The server does not start again: ${downBecause}`);
    }
    for (const verdict of inJudgingOrder(verdictsOf(world))) {
      const unbroken = { [Symbol.iterator]: () => unbrokenOutcomes(world, story, verdict) };
      if (verdict.judge) verdict.judge(world, unbroken);
      else expectSameOutcome(world, verdict, unbroken);
    }
  },
});
