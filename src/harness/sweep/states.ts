// The state that a point's fault would leave, from a run that went the same way up to that fault.

import type { Step } from '../action.ts';
import type { Foreseen, Foresight, State } from './foresight.ts';
import {
  CRASHES,
  countedOperations,
  isCrash,
  type Kind,
  type Point,
  SECOND_CRASHES,
  type SecondFault,
} from './points.ts';

/** For faults that leave the very same disk, where the key says all. */
const SAME_DISK: Omit<State, 'key'> = { files: new Map(), drawn: 0 };

function leftBy({ fault, fates }: Kind, kinds: readonly Kind[], left: readonly State[]): State {
  const text = JSON.stringify(fates);
  return left[kinds.findIndex((one) => one.fault === fault && JSON.stringify(one.fates) === text)];
}

/** After a crash, operations are alike in equal runs if they are counted from the crash. */
function baseOf({ kind, operation }: Point): number {
  return isCrash(kind) ? operation : 0;
}

/** The second fault that follows `other`, after the equal first fault of `first`. */
export function afterEqual(first: Point, other: Point, second: SecondFault): Point {
  const { otherWay } = other;
  const operation = second.operation + baseOf(first) - baseOf(other);
  return { ...first, otherWay, second: { ...second, operation } };
}

/** From a run with no fault that foresaw `CRASHES`. */
export class FirstStates {
  private readonly byStep = new Map<number, Foreseen[]>();

  constructor(private readonly foresight: Foresight) {
    for (const one of foresight.operations) {
      if (!this.byStep.has(one.step)) this.byStep.set(one.step, []);
      this.byStep.get(one.step)?.push(one);
    }
  }

  /** Points of one moment can be equal, so they belong in one batch. */
  momentOf({ step, operation, tick }: Point): string {
    if (operation === 0) return tick ? `${step} tick ${tick}` : `${step} end`;
    return `${step} ${this.byStep.get(step)?.[operation - 1].moment}`;
  }

  /** Its key also says what follows. Undefined for a fault that leaves a state like no other. */
  stateOf(point: Point): State | undefined {
    const { step, operation, tick, kind, otherWay, second } = point;
    const then = second && `${second.fault} ${second.operation - baseOf(point)}`;
    const when = `${this.momentOf(point)}, ${otherWay}, ${then}`;
    // Nobody looks at the clock within a moment, so it does not matter which operation is delayed.
    if (kind.fault === 'a delay') return { key: `${when}: a delay`, ...SAME_DISK };
    if (kind.fault === 'an error' || kind.fault === 'errors from then on')
      return { key: `${when}: one error at ${operation}`, ...SAME_DISK };
    if (tick || !isCrash(kind)) return undefined;
    const left = this.byStep.get(step)?.[operation - 1]?.left ?? this.foresight.ends.get(step);
    const state = leftBy(kind, CRASHES, left ?? []);
    return { ...state, key: `${when}: ${state.key}` };
  }
}

/** From a run with only the first fault that foresaw `SECOND_CRASHES`. */
export class SecondStates {
  private readonly counted: readonly Foreseen[];
  private readonly base: number;
  private readonly name: string;

  /** `equal` stands for all first faults whose recovery goes as this one's does. */
  constructor(first: Point, equal: Point, steps: readonly Step[], { operations }: Foresight) {
    this.counted = countedOperations(first, steps, operations);
    this.base = operations.indexOf(this.counted[0]) + baseOf(first);
    this.name = JSON.stringify(equal);
  }

  stateOf({ second }: Point): State | undefined {
    if (!second || !isCrash(second)) return undefined;
    const { moment, left } = this.counted[second.operation - 1];
    const state = leftBy(second, SECOND_CRASHES, left);
    return { ...state, key: `${this.name}, ${moment - this.base}: ${state.key}` };
  }
}
