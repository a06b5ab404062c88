import type { Arbitrary } from 'fast-check';
import { countOf } from '../../src/formats/text.ts';
import type { World } from '../../src/harness/index.ts';
import { type Arena, defineAction, listNeeds, type Step, step } from '../../src/harness/index.ts';
import type { PlaceRequest } from '../../src/port/placement.ts';
import type { Player } from '../../src/port/player.ts';
import { boxBetween, boxSize, intersectBoxes } from '../../src/voxel/box.ts';
import type { BlockPos } from '../../src/voxel/pos.ts';
import type { Mirror, Rotation } from '../../src/voxel/rotation.ts';
import { isOnline } from '../world/players/session.ts';
import { limitRepeats } from '../world/repeats.ts';
import { expectedBox } from '../world/structures/expected.ts';
import { JobList } from './job-list.ts';
import type { Request } from './request.ts';
import { type PlacementAsked, worldBounds } from './request.ts';
import { PlacementRules } from './rules.ts';

/** A job with a larger footprint is left to load its own chunks, as it would far from any player. */
const TOUCHED_COLUMNS_MAX = 96 * 96;

function touchSite(world: World, { box, dimension }: Request): void {
  if (!box || dimension !== world.dimension) return;
  const [width, , depth] = boxSize(box);
  const inside = intersectBoxes(box, worldBounds(world, dimension));
  if (inside && width * depth <= TOUCHED_COLUMNS_MAX) world.touch(inside);
}

function measureJob(world: World, { work, box }: Request): void {
  if (!box) return;
  const [width, height, depth] = boxSize(box);
  world.reach.measure(`length of a ${work}`, Math.max(width, depth));
  world.reach.measure(`height of a ${work}`, height);
  world.reach.measure(`volume of a ${work}`, width * height * depth);
  world.reach.measure('jobs', world.part(JobList).all.length);
}

/** What a request to place means, as things stand now. */
export function askToPlace(
  world: World,
  dimension: string,
  request: PlaceRequest,
  structure = world.part(PlacementRules).findStructure(request.name),
): PlacementAsked {
  const box = structure && expectedBox(structure, request);
  const data = world.part(PlacementRules).data();
  return { ...request, work: 'placement', dimension, structure, box, data };
}

function startJob(world: World, player: Player, request: Request, send: () => unknown): boolean {
  const isAccepted = world.part(JobList).begin(player, request, send);
  if (isAccepted) {
    touchSite(world, request);
    measureJob(world, request);
  }
  return isAccepted;
}

export function placeAs(world: World, player: Player, request: PlaceRequest): boolean {
  if (request.mirror !== 'none') world.require('placement.mirror');
  const asked = askToPlace(world, player.level.dimension, request);
  if (startJob(world, player, asked, () => world.service('placement').place(player, request)))
    return true;
  if (!asked.structure)
    world.idle.noteAnswer(
      `no step made a structure of that name that can be read (${world.refusal})`,
    );
  return false;
}

function startPlacement(
  world: World,
  player: string,
  name: string,
  origin: BlockPos,
  mirror: Mirror,
  rotation: Rotation,
): boolean {
  return placeAs(world, world.player(player), { name, origin, mirror, rotation });
}

function awaitJob(world: World): void {
  world.part(JobList).finish();
}

function startCapture(
  world: World,
  sender: string,
  from: BlockPos,
  to: BlockPos,
  name: string,
): boolean {
  const player = world.player(sender);
  const placement = world.service('placement');
  if (!placement.capture) throw world.failure("The engine's placement has no capture()");
  const request = { name, box: boxBetween(from, to) };
  const asked = { ...request, work: 'capture', dimension: player.level.dimension } as const;
  return startJob(world, player, asked, () => placement.capture?.(player, request));
}

export function drawTransform({
  fc,
  capabilities,
  rotation,
}: Arena): Arbitrary<[Mirror, Rotation]> {
  const mirrors: Mirror[] = capabilities.includes('placement.mirror')
    ? ['none', 'x', 'z']
    : ['none'];
  return fc.tuple(fc.constantFrom(...mirrors), rotation);
}

export const startPlacing = defineAction({
  phrase: '{player} starts placing {text} at {pos}{mirrored}{turned}',
  example: 'When Ada starts placing "demo:hut" at 100,64,100',
  summary: 'Asks the engine to place a structure with its origin there. It does not wait.',
  needs: 'placement',
  weight: 3,
  draw: (arena) =>
    arena.fc
      .tuple(arena.operator, arena.structure, arena.pos, drawTransform(arena))
      .map(([player, name, pos, transform]) => [player, name, pos, ...transform] as const),
  ready: isOnline,
  run: startPlacement,
});

export const place = defineAction({
  phrase: '{player} places {text} at {pos}{mirrored}{turned}',
  example: 'When Ada places "demo:hut" at 100,64,100 turned 90 degrees',
  summary: 'As `starts placing`, and waits for the job to end.',
  needs: 'placement',
  weight: 3,
  draw: startPlacing.draw,
  ready: isOnline,
  run(world, ...request) {
    if (startPlacement(world, ...request)) awaitJob(world);
  },
});

function placementsInRow(
  player: string,
  verb: string,
  name: string,
  count: number,
  [x, y, z]: BlockPos,
): Step[] {
  return Array.from({ length: limitRepeats(count) }, (_, east) =>
    step(verb === 'places' ? place : startPlacing, player, name, [x + east, y, z], 'none', 0),
  );
}

export const placeOften = defineAction({
  phrase: '{player} {places|starts placing} {text} {count} times in a row from {pos}',
  example: 'When Ada places "demo:hut" 20 times in a row from 100,64,100',
  summary: 'Each is one block east of the last. `starts placing` asks for all in one tick.',
  fixed: ['direction'],
  needs: 'placement',
  ready: isOnline,
  split: placementsInRow,
  run(world, ...row) {
    for (const { action, args } of placementsInRow(...row)) action.run(world, ...args);
  },
});

export const startCapturing = defineAction({
  phrase: '{player} starts capturing {pos} to {pos} as {text}',
  example: 'When Ada starts capturing 0,64,0 to 4,67,4 as "demo:hut"',
  summary: 'Asks for a copy of the box, whose origin is its lowest corner. It does not wait.',
  fixed: ['direction'],
  needs: 'placement.capture',
  weight: 0.5,
  draw: (arena) => {
    const { fc, pos } = arena;
    const size = fc.tuple(fc.nat(5), fc.nat(2), fc.nat(5));
    const name = fc.constantFrom('demo:copy@a', 'demo:copy@b', 'demo:copy@c');
    return fc
      .tuple(arena.operator, pos, size, name)
      .map(([player, [x, y, z], [dx, dy, dz], bundle]) => {
        return [player, [x, y, z], [x + dx, y + dy, z + dz], bundle] as const;
      });
  },
  ready: isOnline,
  run: startCapture,
});

export const capture = defineAction({
  phrase: '{player} captures {pos} to {pos} as {text}',
  example: 'When Ada captures 0,64,0 to 4,67,4 as "demo:hut"',
  summary:
    'As `starts capturing`, and waits for the job to end. Later steps can place the copy by that name.',
  fixed: ['direction'],
  needs: 'placement.capture',
  weight: 0.5,
  draw: startCapturing.draw,
  ready: isOnline,
  run(world, ...request) {
    if (startCapture(world, ...request)) awaitJob(world);
  },
});

type Verb = 'pauses' | 'resumes' | 'undoes';

const VERBS = { pauses: 'pause', resumes: 'resume', undoes: 'undo' } as const;

function control(world: World, name: string, verb: Verb, number?: number): void {
  if (verb !== 'undoes') world.require('placement.pause');
  const jobs = world.part(JobList);
  const job = (verb === 'pauses' ? jobs.running() : undefined) ?? jobs.get(number);
  jobs.steer(world.player(name), VERBS[verb], job);
}

function canControl(world: World, name: string, verb: Verb, number?: number): boolean {
  const isOffered = verb === 'undoes' || world.has('placement.pause');
  return isOffered && isOnline(world, name) && world.part(JobList).find(number) !== undefined;
}

export const controlJob = defineAction({
  phrase: '{player} {pauses|resumes|undoes} the job',
  example: 'When Ada pauses the job',
  summary: 'Applies to the latest job. It does not wait.',
  needs: 'placement',
  weight: 4,
  draw: (arena) =>
    arena.fc.tuple(arena.operator, arena.fc.constantFrom('undoes', 'resumes', 'pauses')),
  ready: canControl,
  run: control,
});

export const controlNumberedJob = defineAction({
  phrase: '{player} {resumes|undoes} job {count}',
  example: 'When Ada undoes job 1',
  summary: 'The same for an earlier job. Jobs count from 1, in the order in which they began.',
  needs: 'placement',
  draw: (arena) => {
    const { fc } = arena;
    const verb = fc.constantFrom('undoes', 'resumes');
    return fc.tuple(arena.operator, verb, fc.integer({ min: 1, max: 4 }));
  },
  ready: canControl,
  run: control,
});

export const finishJob = defineAction({
  phrase: 'the job finishes',
  example: 'When the job finishes',
  summary: 'Waits until no job is running.',
  needs: 'placement',
  weight: 2,
  draw: ({ fc }) => fc.tuple(),
  run: (world) => world.part(JobList).finish(),
});

export const awaitProgress = defineAction({
  phrase: 'the job reaches {count} cell(s)',
  example: 'When the job reaches 128 cells',
  summary:
    'Waits until the running job has written that many blocks, or an undo has only that many left.',
  fixed: ['seams', 'direction'],
  needs: 'placement.budget',
  ready: (world) => world.part(JobList).running() !== undefined,
  print: (count) => `the job reaches ${countOf(count, 'cell')}`,
  run(world, count) {
    const jobs = world.part(JobList);
    world.tickUntil(() => {
      const { work, done = 0 } = jobs.running()?.status ?? {};
      return !work || (work === 'undo' ? done <= count : done >= count);
    }, `the job to reach ${count} cells`);
  },
});

export const setBudget = defineAction({
  phrase: 'jobs write {count} blocks a tick',
  example: 'Given jobs write 64 blocks a tick',
  summary: 'Slows jobs down, so that a step can meet one halfway.',
  needs: 'placement.budget',
  run: (world, count) => world.part(PlacementRules).setBudget(count),
});

export function isAboutJobs({ action }: Step): boolean {
  return listNeeds(action.needs).some((capability) => capability.startsWith('placement'));
}
