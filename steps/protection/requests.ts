// Asks the engine to change an area, judges its answer, and keeps the model in step.

import { defineInvariant, type World } from '../../src/harness/index.ts';
import { DiskError } from '../../src/port/disk.ts';
import { Refusal, type RefusalCode } from '../../src/port/refusal.ts';
import { install } from '../../src/voxel/install.ts';
import { type Area, describeArea, overlap } from './area.ts';
import { ProtectedAreas } from './model.ts';
import { violate } from './violate.ts';

export const requestsAreAnswered = defineInvariant({
  name: 'claims-are-granted-fairly',
  summary:
    'Free land is granted, an overlap is refused, and only an owner manages a claim. Each refusal has its code.',
  needs: 'claims',
});

export interface Request {
  /** For messages: `Bo's request to give up the claim at 4,64,20`. */
  readonly title: string;
  /** The area as it is and as it would become. Neither, if the request names none. */
  readonly before?: Area;
  readonly after?: Area;
  readonly mustRefuse?: readonly [code: RefusalCode, because: string];
  /** The codes that the engine is free to give, or any refusal at all. */
  readonly mayRefuse?: readonly RefusalCode[] | 'anyhow';
  send(): void;
}

/** The last request that a fault struck, for a sweep to make again. */
export class Interrupted {
  again: (() => void) | undefined;
}

/** A new area may share no cell with a claim, and a new claim none with any area. */
export function conflictOf(world: World, wanted: Area): Request['mustRefuse'] {
  const { areas } = world.part(ProtectedAreas);
  const other = areas.find((area) => (area.isClaim || wanted.isClaim) && overlap(area, wanted));
  return other && ['conflict', `it overlaps ${describeArea(other)}`];
}

function faultOf(world: World, request: Request, isAccepted: boolean): string | undefined {
  const { mustRefuse, mayRefuse = [] } = request;
  if (isAccepted) return mustRefuse && `was accepted, though ${mustRefuse[1]}`;
  const code = world.refusalCode;
  if (code && (code === mustRefuse?.[0] || (mayRefuse !== 'anyhow' && mayRefuse.includes(code))))
    return undefined;
  const refused = `was refused ${code ? `as "${code}"` : 'with no code'} (${world.refusal})`;
  if (mustRefuse) return `${refused}, and not as "${mustRefuse[0]}": ${mustRefuse[1]}`;
  return mayRefuse === 'anyhow' ? undefined : `${refused}, though nothing stands in its way`;
}

/** `describe` reads the model, and is called again if a sweep repeats the request. */
export function makeRequest(world: World, describe: () => Request): void {
  const request = describe();
  const { before, after, mustRefuse } = request;
  const { faults } = world.simulation.disk;
  const { strikes } = faults;
  const { dimension } = world;
  const interrupted = world.part(Interrupted);
  const earlier = interrupted.again;
  install(interrupted, {
    again() {
      const scene = world.dimension;
      world.dimension = dimension;
      try {
        makeRequest(world, describe);
      } finally {
        world.dimension = scene;
      }
    },
  });
  const change = (before ?? after) && world.part(ProtectedAreas).propose(before, after);
  const isAccepted = world.ask(() => {
    try {
      request.send();
    } catch (error) {
      throw error instanceof DiskError ? new Refusal(error.message, 'io') : error;
    }
  });
  if (!isAccepted && !mustRefuse && faults.strikes > strikes) return;
  interrupted.again = earlier;
  if (isAccepted) change?.accept();
  else change?.withdraw();
  world.reach.judge(requestsAreAnswered.name);
  world.reach.measure('protected areas', world.part(ProtectedAreas).areas.length);
  if (isAccepted && after) {
    world.reach.measure(
      'side of an area',
      Math.max(after.maxX - after.minX, after.maxZ - after.minZ) + 1,
    );
    if (after.isClaim) world.reach.measure('members', after.members.length);
  }
  const fault = faultOf(world, request, isAccepted);
  if (fault) violate(world, requestsAreAnswered.name, `${request.title} ${fault}`);
}

/** For a step that sets a scene: no injected fault strikes it. */
export function makeSetUpRequest(world: World, describe: () => Request): void {
  world.simulation.disk.faults.suspended(() => makeRequest(world, describe));
}
