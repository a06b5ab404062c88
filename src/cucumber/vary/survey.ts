// What a scenario that has just run depends on, as plain data that can cross to another thread.

import { dirname, resolve } from 'node:path';
import { KITS } from '../../../steps/kits.ts';
import type { Step } from '../../harness/action.ts';
import { stepsOfKit } from '../../harness/kit.ts';
import { positionsOf } from '../../harness/positions.ts';
import { namesFiles } from '../../harness/sweep/scenario-folder.ts';
import { moveArguments, PLACE_PARAMETERS } from '../../harness/vary/arguments.ts';
import { type Aspect, aspectsOfTag, EVERYTHING } from '../../harness/vary/aspects.ts';
import type { Footprint } from '../../harness/vary/footprint.ts';
import type { Freedom, Hold } from '../../harness/vary/freedom.ts';
import { type Defaults, Move } from '../../harness/vary/move.ts';
import { AS_WRITTEN } from '../../harness/vary/variation.ts';
import { NETHER } from '../../port/level.ts';
import { type BlockState, formatState } from '../../voxel/block-state.ts';
import { boxBetween } from '../../voxel/box.ts';
import { attempt, InputError } from '../../voxel/input-error.ts';
import type { ScenarioWorld } from '../scenario-world.ts';
import { type Line, lineOf, type Match, matchOf, moveLine } from './lines.ts';
import type { Track } from './tracks.ts';

export interface Survey {
  readonly feature: string;
  readonly tags: readonly string[];
  readonly lines: readonly Line[];
  /** Set if it reads files beside its feature file. */
  readonly directory?: string;
  readonly freedom: Freedom;
  /** By each block state that it names, in each turn. */
  readonly defaults: Record<string, BlockState['properties'] | undefined>;
  /** Of each line that a user defined. */
  readonly footprints: readonly { readonly pattern: string; readonly marks: Footprint }[];
}

/** Room for what no step names: a view distance, a file's blocks, or generation's rings of chunks. */
const MARGIN = 5000;

const shipped = new Set(KITS.flatMap(stepsOfKit));

interface Ran extends Match, Track {
  /** The steps that it ran, besides itself. */
  readonly nested: readonly Step[];
}

function ownLinesOf(world: ScenarioWorld, lines: readonly Line[]): (Ran | undefined)[] {
  return lines.slice(0, world.tracks.length).map(({ text }, index) => {
    const [track, match] = [world.tracks[index], matchOf(text)];
    if (match.action && shipped.has(match.action)) return undefined;
    const first = track.firstStep + (match.action ? 1 : 0);
    const nested = world.script.slice(first, world.tracks[index + 1]?.firstStep);
    return { ...match, ...track, nested };
  });
}

function marksOf({ touched, nested }: Ran, dimension: string): Footprint {
  const named = nested.map(positionsOf).filter((positions) => positions.length > 0);
  const boxes = named.map(([from, to = from]) => ({ dimension, box: boxBetween(from, to) }));
  return [...touched, ...boxes];
}

/** What a user's step depends on, going by what it did. */
function aspectsOfConduct(ran: Ran, defaultsOf: Defaults): readonly Aspect[] {
  const { action, slots, nested, commands, usedLevel } = ran;
  const has = (names: readonly string[]): boolean =>
    slots.some(({ name = '' }) => names.includes(name));
  const inner = new Move({ ...AS_WRITTEN, rotation: 90 }, defaultsOf);
  for (const step of nested) {
    const moved = moveArguments(inner, step);
    // Footprints show where its steps act, but not which way their blocks face.
    const isTurned = (arg: unknown, index: number): boolean =>
      !Array.isArray(arg) && JSON.stringify(arg) !== JSON.stringify(moved[index]);
    const isGiven = has(['block', 'direction', 'turned']);
    if (step.action.attachment || (!isGiven && step.args.some(isTurned))) inner.keep('direction');
  }
  if (action?.fixed || action?.vary) return [...inner.kept];
  // Nothing shows what a command does around the places that it is given.
  if (commands.length > 0 && has(PLACE_PARAMETERS)) {
    const isBox = slots.filter(({ name = '' }) => PLACE_PARAMETERS.includes(name)).length > 1;
    inner.keep('seams');
    if (!isBox && !has(['direction', 'turned'])) inner.keep('direction');
  }
  if (has(PLACE_PARAMETERS)) return [...inner.kept];
  for (const line of commands) inner.command(line);
  const isOpaque = nested.length === 0 && (usedLevel || !action);
  return isOpaque || inner.columns.length > 0 ? EVERYTHING : [...inner.kept];
}

function holdsOfExtent(world: ScenarioWorld, move: Move): Hold[] {
  const { minY, height } = world.options.dimensions[NETHER];
  const touched = world.tracks.flatMap(({ touched }) => touched);
  const heights = [...move.heights, ...touched.flatMap(({ box }) => [box.min[1], box.max[1]])];
  const holds: Hold[] = [];
  if (heights.some((y) => y <= minY || y >= minY + height - 1))
    holds.push({ aspects: ['dimension'], cause: 'heights that only the Overworld has' });
  const edge = move.range - move.reach - MARGIN;
  if (move.columns.flat().some((distance) => Math.abs(distance) > edge))
    holds.push({ aspects: ['place'], cause: "places at the world's edge" });
  return holds;
}

function recordDefaults(world: ScenarioWorld, found: Survey['defaults']): Defaults {
  const { registry } = world.hasStarted ? world.simulation : world.options.game;
  return (state) => {
    const key = formatState(state);
    if (key in found) return found[key];
    const defaults = attempt(() => {
      registry.resolve(state);
      return registry.describe(registry.resolve({ name: state.name, properties: {} })).properties;
    });
    found[key] = defaults instanceof InputError ? undefined : { ...defaults };
    return found[key];
  };
}

/** As far as the scenario got. */
export function footprintsOf(world: ScenarioWorld): Survey['footprints'] {
  return ownLinesOf(world, world.scenario.pickle.steps.map(lineOf)).flatMap((ran) =>
    ran ? { pattern: ran.pattern, marks: marksOf(ran, world.dimension) } : [],
  );
}

/** For a scenario that passed. `fixed` is the config's. */
export function surveyOf(world: ScenarioWorld, fixed: readonly Aspect[] = []): Survey {
  const { pickle, gherkinDocument } = world.scenario;
  const lines = pickle.steps.map(lineOf);
  const tags = pickle.tags.map(({ name }) => name);
  const holds: Hold[] = [
    { aspects: fixed, cause: 'the config' },
    ...tags.map((tag) => ({ aspects: aspectsOfTag(tag), cause: `the tag ${tag}` })),
  ];
  const defaults: Survey['defaults'] = {};
  const defaultsOf = recordDefaults(world, defaults);
  const move = new Move(AS_WRITTEN, defaultsOf);
  const own = ownLinesOf(world, lines);
  for (const [index, line] of lines.entries()) {
    moveLine(move, line);
    const ran = own[index];
    if (ran) move.keep(...aspectsOfConduct(ran, defaultsOf));
    holds.push({ aspects: [...move.kept], cause: `the step "${matchOf(line.text).pattern}"` });
    move.kept.clear();
  }
  holds.push(...holdsOfExtent(world, move));
  const { columns, reach, grid, range } = move;
  const folder = dirname(resolve(pickle.uri));
  const readsFiles = namesFiles(folder, world.script);
  return {
    feature: gherkinDocument.feature?.name ?? '',
    tags,
    lines,
    // A user's step may read one under a name of its own.
    directory: readsFiles || own.some(Boolean) ? folder : undefined,
    freedom: {
      holds: holds.filter(({ aspects }) => aspects.length > 0),
      columns,
      reach: reach + MARGIN,
      grid,
      range,
    },
    defaults,
    footprints: footprintsOf(world),
  };
}
