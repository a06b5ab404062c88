// The step language. An action changes the world, and the fuzzer may draw it; a check only looks.

import { types } from 'node:util';
import type { Arbitrary } from 'fast-check';
import { at, InputError } from '../voxel/input-error.ts';
import type { Needs } from './capabilities.ts';
import { record } from './definitions.ts';
import type { Arena } from './fuzz/arena.ts';
import type { ArgumentsOf } from './parameters.ts';
import { parameterNamed, parameterNames } from './parameters.ts';
import { type Aspect, checkAspects } from './vary/aspects.ts';
import type { Move } from './vary/move.ts';
import type { World } from './world.ts';

/** What stands under a step's line. Its value is the step's last argument. */
export type Attachment<T> = {
  /** The value in a varied scenario. Without this, a number in it keeps its scenario in place. */
  vary?(move: Move, value: T): T;
} & (
  | { readonly kind: 'table'; parse(rows: string[][]): T; print(value: T): string[][] }
  | { readonly kind: 'doc string'; parse(text: string): T; print(value: T): string }
);

export interface Check<Args extends unknown[] = unknown[]> {
  /** A Cucumber expression over our parameters. */
  readonly phrase: string;
  /** One use, with its keyword and any table, for the step reference. */
  readonly example: string;
  /** One sentence for the step reference. */
  readonly summary: string;
  /** The capabilities without which the scenario is skipped. */
  readonly needs?: Needs;
  readonly attachment?: Attachment<unknown>;
  /**
   * What it depends on besides its arguments, which `run --vary` then leaves alone. Even an empty
   * list says that its bare numbers are no coordinates.
   */
  readonly fixed?: readonly Aspect[];
  /** Its arguments in a varied scenario, where their types do not tell. */
  vary?(move: Move, ...args: Args): Readonly<Args>;
  /** Set by `defineCheck`. */
  readonly onlyLooks?: true;
  /** Set by the `define` functions: its stack shows where the step is defined. */
  readonly origin?: Error;
  run(world: World, ...args: Args): void;
}

export interface Action<Args extends unknown[] = unknown[]> extends Check<Args> {
  /** It sets an option of the simulation, so it must come before any step that uses the world. */
  readonly setsUp?: boolean;
  /**
   * It is not among the scenario's own events, so a sweep does not replay it: it sets a `fault` up, deals
   * with one in `recovery`, or is an `aid` to the checks.
   */
  readonly role?: 'fault' | 'recovery' | 'aid';
  /** The same as a step for each request that it makes. A sweep strikes those in its place. */
  split?(...args: Args): Step[];
  /** Only where filling in the phrase would not read well. */
  print?(...args: Args): string;
  /** Its arguments in a random history. Without this it is drawn only as part of a scene. */
  draw?(arena: Arena): Arbitrary<Readonly<Args>>;
  /** Why no history has it, by a draw or in a scene. A campaign then does not list it as never drawn. */
  readonly notDrawn?: string;
  /** Only a campaign of an engine with these capabilities lists it as never drawn. */
  readonly reportedFor?: Needs;
  /** How often it is drawn, beside the others' 1. */
  readonly weight?: number;
  /** A drawn step is passed over unless this holds. It must change nothing, and load no chunk. */
  ready?(world: World, ...args: Args): boolean;
}

/** An action with its arguments: one line of a scenario. */
export interface Step {
  readonly action: Action;
  readonly args: readonly unknown[];
}

/** A kit of one's own may leave out the words for the step reference. */
type Given<Shape, Phrase> = Omit<Shape, 'example' | 'summary' | 'attachment'> &
  Partial<Pick<Check, 'example' | 'summary'>> & { readonly phrase: Phrase };

type Plain<Shape, Phrase> = Given<Shape, Phrase> & { readonly attachment?: undefined };

type Attached<Shape, Phrase, T> = Given<Shape, Phrase> & { readonly attachment: Attachment<T> };

function define<Defined extends Check<never>>(kind: 'actions' | 'checks', given: object): Defined {
  const step = given as Partial<Action>;
  const { phrase } = step;
  if (typeof phrase !== 'string' || typeof step.run !== 'function')
    throw new InputError(`the step ${phrase ?? ''} needs a phrase and a run function`);
  if (types.isAsyncFunction(step.run))
    throw new InputError(`the step "${phrase}" is async, but nothing waits for it; use world.tick`);
  for (const name of parameterNames({ phrase }))
    at(`the step "${phrase}"`, () => parameterNamed(name));
  if (step.fixed) at(`the step "${phrase}"`, () => checkAspects(step.fixed));
  const usual = step.setsUp ? 'Given' : 'When';
  const example = `${kind === 'checks' ? 'Then' : usual} ${phrase}`;
  const origin = new Error();
  const whole = {
    example,
    summary: '',
    ...step,
    origin,
    ...(kind === 'checks' && { onlyLooks: true }),
  };
  return record(kind, whole as Action) as unknown as Defined;
}

/** Infers the arguments' types from the phrase. */
export function defineAction<const Phrase extends string>(
  action: Plain<NoInfer<Action<ArgumentsOf<Phrase>>>, Phrase>,
): Action<ArgumentsOf<Phrase>> {
  return define('actions', action);
}

/** For an action with a table or a doc string under it. */
export function defineAttachedAction<const Phrase extends string, T>(
  action: Attached<NoInfer<Action<[...ArgumentsOf<Phrase>, T]>>, Phrase, T>,
): Action<[...ArgumentsOf<Phrase>, T]> {
  return define('actions', action);
}

export function defineCheck<const Phrase extends string>(
  check: Plain<NoInfer<Check<ArgumentsOf<Phrase>>>, Phrase>,
): Check<ArgumentsOf<Phrase>> {
  return define('checks', check);
}

export function defineAttachedCheck<const Phrase extends string, T>(
  check: Attached<NoInfer<Check<[...ArgumentsOf<Phrase>, T]>>, Phrase, T>,
): Check<[...ArgumentsOf<Phrase>, T]> {
  return define('checks', check);
}

/** By its example's keyword. A sweep strikes only the steps that follow the set-up. */
export function isSetUp({ action }: Step): boolean {
  return action.example.startsWith('Given');
}

export function step<Args extends unknown[]>(action: Action<Args>, ...args: Args): Step {
  return { action: action as Action, args };
}
