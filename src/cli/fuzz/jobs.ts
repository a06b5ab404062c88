// The work that a campaign hands to a thread or to another machine. It is all plain data.

import { loadSubject, type SubjectNames } from '../../cucumber/subject.ts';
import { countOf } from '../../formats/text.ts';
import { storyOf } from '../../harness/fuzz/causes.ts';
import { reachOf } from '../../harness/fuzz/coverage.ts';
import { playSeedTwice } from '../../harness/fuzz/determinism.ts';
import { type Hunt, hunt as huntBug } from '../../harness/fuzz/hunt.ts';
import { type PlayedHistory, type PlaySettings, playSeed } from '../../harness/fuzz/play.ts';
import { type Shrunk, shrink } from '../../harness/fuzz/shrink.ts';
import { addTally, emptyTally, type Tally } from '../../harness/fuzz/tally.ts';
import { printFeature } from '../../harness/print.ts';
import { oversight } from '../../harness/process/oversight.ts';
import { nthSeed } from '../../harness/seeds.ts';
import { inGame } from '../../harness/steps/game.ts';
import { Digest, RandomStream } from '../../sim/index.ts';

const RECHECK_ONE_IN = 32;
const SEED_SECONDS_MAX = 10;
/** Across a pipe, one step of a large scene can make a million calls. */
const PIPED_SEED_SECONDS_MAX = 60;

export interface Target extends SubjectNames {
  /** The campaign's first seed. */
  readonly seed: string;
  readonly timeout?: number;
  readonly failFast?: boolean;
}

/** A failing seed, shrunk. */
export interface Reproduction {
  readonly message: string;
  readonly steps: number;
  /** The feature file's text. */
  readonly text: string;
  /** The phrases of its events, to tell whether two causes are one fault. */
  readonly story?: string[];
}

export async function settingsFor(target: Target, index = 0): Promise<PlaySettings> {
  const seed = nthSeed(target.seed, index);
  const subject = await loadSubject(target);
  const usual = oversight.engines.size > 0 ? PIPED_SEED_SECONDS_MAX : SEED_SECONDS_MAX;
  return { ...subject, seed, timeout: target.timeout ?? usual };
}

/** The seed alone decides whether it runs twice, so that a replay does as the campaign did. */
export function playChecked(
  settings: PlaySettings,
): PlayedHistory & { readonly rechecked: boolean } {
  const rechecked =
    settings.seed === '1' || new RandomStream(settings.seed, 'recheck').int(RECHECK_ONE_IN) === 0;
  return { ...(rechecked ? playSeedTwice(settings) : playSeed(settings)), rechecked };
}

export async function runBatch(
  target: Target & { readonly indices: readonly number[] },
): Promise<Tally> {
  const tally = emptyTally();
  const first = await settingsFor(target);
  for (const index of target.indices) {
    const seed = nthSeed(target.seed, index);
    const { world, violation, rechecked } = playChecked({ ...first, seed });
    const digest = new Digest();
    digest.addText(`${seed} ${world.digest} ${violation?.cause}`);
    addTally(tally, {
      seeds: 1,
      actions: world.history.length,
      ticks: world.hasStarted ? world.simulation.clock.tick : 0,
      rechecked: Number(rechecked),
      digest: digest.toString(),
      ...reachOf(world),
      causes: violation
        ? {
            [violation.cause]: {
              invariant: violation.invariant,
              message: violation.message,
              count: 1,
              indices: [index],
            },
          }
        : {},
    });
    if (violation?.invariant === 'hang' || (violation && target.failFast)) break;
  }
  return tally;
}

function reproductionOf({ seed, steps, violation }: Shrunk, { game }: PlaySettings): Reproduction {
  const { invariant, message } = violation;
  const name = `${invariant} after ${countOf(steps.length, 'step')}`;
  const text = printFeature({
    title: 'A history that fails',
    name,
    seed,
    notes: [message],
    steps: inGame(game, steps),
  });
  return { message, steps: steps.length, text, story: storyOf(steps) };
}

export async function reproduce(
  target: Target & { readonly index: number; readonly invariant: string; readonly message: string },
): Promise<Reproduction> {
  const settings = await settingsFor(target, target.index);
  const outcome = playChecked(settings);
  const { seed } = settings;
  const { invariant } = target;
  const message = `${target.message}\nIt did not fail again, so something besides the seed decides it.`;
  const violation = outcome.violation ?? { invariant, signature: '', cause: '', message };
  const whole = { seed, steps: outcome.world.history, violation };
  const shrinks = outcome.violation && violation.invariant !== 'nondeterminism';
  return reproductionOf(shrinks ? shrink(settings, outcome, violation) : whole, settings);
}

export async function hunt(target: Target & { readonly secondsMax: number }): Promise<Hunt> {
  return huntBug(await settingsFor(target), ({ seconds }) => seconds > target.secondsMax);
}
