import type * as fc from 'fast-check';
import { RandomStream } from '../../sim/index.ts';
import { type BlockPos, WORLD_BORDER } from '../../voxel/pos.ts';
import { type Step, step } from '../action.ts';
import { EngineMistake } from '../engine-checks.ts';
import { OutsideWorld } from '../failure.ts';
import { positionsOf } from '../positions.ts';
import { closeHistory, startServer } from '../steps/server.ts';
import { SECONDS_MAX, withWatchdog } from '../watchdog.ts';
import { World, type WorldSettings } from '../world.ts';
import type { Arena } from './arena.ts';
import { type Draw, drawFrom, Swarm } from './draw.ts';
import { makeArena, randomOf } from './make-arena.ts';
import { type Violation, violationOf } from './violation.ts';

const STEPS_MIN = 40;
const STEPS_MAX = 180;
/** In timeouts: how long each try at a slow history may take. */
const PATIENCE = [1, 4, 16, 64];

export interface PlaySettings extends WorldSettings {
  /** The seconds after which a history counts as hung, unless its steps, ticks or chunks still advance. */
  readonly timeout?: number;
}

export interface PlayedHistory {
  readonly world: World;
  /** Those of which any step was performed. */
  readonly draws: readonly Draw[];
  readonly violation?: Violation;
}

function isInWorld({ options, dimension }: World, [x, y, z]: BlockPos): boolean {
  const { minY, height } = options.dimensions[dimension];
  return y >= minY && y < minY + height && Math.max(Math.abs(x), Math.abs(z)) <= WORLD_BORDER;
}

function isReady(world: World, next: Step): boolean {
  const { action, args } = next;
  if (!positionsOf(next).every((pos) => isInWorld(world, pos))) return false;
  if (!world.has(action.needs) || (action.setsUp && world.hasStarted)) return false;
  if (world.hasStarted && world.simulation.isUp === (action === startServer)) return false;
  return action.ready?.(world, ...args) ?? true;
}

/** Yields each step when the one before is done, and notes in `draws` where they came from. */
type Steps = (world: World, draws: Draw[]) => Iterable<Step>;

function playWithin(
  seconds: number,
  settings: PlaySettings,
  steps: Steps,
  onAdvance: () => void,
): PlayedHistory {
  const world = new World(settings);
  const draws: Draw[] = [];
  world.prepare((simulation) =>
    simulation.observe({
      onTickEnd: onAdvance,
      onChunkWork: onAdvance,
      onChunkGenerated: onAdvance,
    }),
  );
  const run = (): void => {
    for (const next of steps(world, draws)) {
      world.perform(next);
      onAdvance();
    }
    world.finish();
  };
  try {
    withWatchdog(world, run, seconds);
    return { world, draws };
  } catch (error) {
    if (error instanceof EngineMistake) throw error;
    if (error instanceof OutsideWorld) return { world, draws };
    return { world, draws, violation: violationOf(error, world.options.game.registry) };
  }
}

/** The watchdog's time cannot be extended, so a history that was only slow starts again with more. */
function attempt(settings: PlaySettings, steps: Steps): PlayedHistory {
  const { timeout = SECONDS_MAX } = settings;
  for (let tries = 1; ; tries++) {
    let advancedAt = performance.now();
    const played = playWithin(timeout * PATIENCE[tries - 1], settings, steps, () => {
      advancedAt = performance.now();
    });
    const stalledSeconds = (performance.now() - advancedAt) / 1000;
    const isSlow = played.violation?.invariant === 'hang' && stalledSeconds < timeout / 2;
    if (!isSlow || tries === PATIENCE.length) return played;
  }
}

function* readySteps(world: World, source: Iterable<Draw>, draws: Draw[]): Generator<Step> {
  for (const draw of source) {
    for (const next of draw.steps) {
      if (!isReady(world, next)) continue;
      if (draws.at(-1) !== draw) draws.push(draw);
      yield next;
    }
  }
  yield step(closeHistory);
}

/** Performs those of the steps that are ready, then the closing phase. */
export function playDraws(
  settings: PlaySettings,
  source: (world: World) => Iterable<Draw>,
): PlayedHistory {
  return attempt(settings, (world, draws) => readySteps(world, source(world), draws));
}

/** Runs steps exactly as a feature file would. */
export function playExactly(settings: PlaySettings, steps: readonly Step[]): PlayedHistory {
  return attempt(settings, () => steps);
}

/** Half of them come first, before any fault gives the engine an excuse. */
function drawRareScenes(
  world: World,
  arena: Arena,
  random: fc.Random,
  length: number,
): { at: number; draw: Draw }[] {
  return world.settings.kits
    .flatMap(({ scenes }) => scenes ?? [])
    .filter(({ oneSeedIn, needs }) => oneSeedIn && world.has(needs))
    .filter(({ oneSeedIn = 1 }) => random.nextDouble() * oneSeedIn < 1)
    .map((scene) => ({
      at: random.nextInt(-length, length - 1),
      draw: drawFrom(scene.draw(arena), random),
    }))
    .sort((a, b) => a.at - b.at);
}

/** Draws as it goes, so that steps which are not ready do not make the history shorter. */
function* drawHistory(world: World): Generator<Draw> {
  const { seed, kits } = world.settings;
  const random = randomOf(new RandomStream(seed, 'history').int(2 ** 32) | 0);
  const arena = makeArena(random, world);
  const openings = kits
    .flatMap(({ openings }) => openings ?? [])
    .filter(({ needs }) => world.has(needs))
    .map((opening) => drawFrom(opening.draw(arena), random));
  for (const setsUp of [true, false]) {
    for (const opening of openings) {
      const part = only(opening, setsUp);
      if (part.steps.length > 0) yield part;
    }
  }

  const swarm = new Swarm(kits, arena, random, (needs) => world.has(needs));
  const length = random.nextInt(STEPS_MIN, STEPS_MAX);
  const rare = drawRareScenes(world, arena, random, length);
  for (let tries = 0; world.history.length < length && tries < length * 10; tries++) {
    if (world.hasStarted && !world.simulation.isUp) {
      yield { steps: [step(startServer)] };
      if (!world.simulation.isUp) return;
    }
    yield rare[0]?.at <= world.history.length ? rare.splice(0, 1)[0].draw : swarm.next();
  }
}

/** An opening's set-up steps, or its others. */
function only(draw: Draw, setsUp: boolean): Draw {
  return {
    steps: draw.steps.filter(({ action }) => (action.setsUp ?? false) === setsUp),
    simpler: () => simplerParts(draw, setsUp),
  };
}

function* simplerParts(draw: Draw, setsUp: boolean): Generator<Draw> {
  for (const simpler of draw.simpler?.() ?? []) yield only(simpler, setsUp);
}

/** The history that the settings' seed stands for. */
export function playSeed(settings: PlaySettings): PlayedHistory {
  return playDraws(settings, drawHistory);
}
