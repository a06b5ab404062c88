// The verdict on captures: an export is whole and as in an unbroken run, or it is refused and the
// capture works under a new name.

import { type BundleAddress, bundleFolder } from '../../../src/engines/atelier/api.ts';
import { readBundle } from '../../../src/formats/bundle/bundle.ts';
import { MANIFEST_FILE } from '../../../src/formats/bundle/manifest.ts';
import type { Verdict, World } from '../../../src/harness/index.ts';
import { namesDamagedFile, wasDamaged } from '../../../src/harness/index.ts';
import { InputError } from '../../../src/voxel/input-error.ts';
import type { BlockPos } from '../../../src/voxel/pos.ts';
import { capture, place, startCapturing } from '../../placement/actions.ts';
import { carryOut, unfinishedJobs } from '../../placement/operator.ts';
import { isOnline } from '../../world/players/session.ts';
import { runCommand } from '../../world/server.ts';
import { addressOf, bundleReader } from '../editor/bundles.ts';

type Request = readonly [player: string, from: BlockPos, to: BlockPos, name: string];

/** For each capture, the pieces of its export, and of one taken at the end under a new name. */
type ExportAttempts = readonly { readonly first?: string; readonly again?: string }[];

function requestsOf(world: World): Request[] {
  return world.history
    .filter(({ action }) => action === capture || action === startCapturing)
    .map(({ args }) => args as Request);
}

function exportNamed(world: World, name: string): BundleAddress {
  return { ...addressOf(world, name), source: 'EXPORT' };
}

/** The pieces with their hashes. Undefined unless all of the export can be read. */
function piecesOf(world: World, name: string): string | undefined {
  try {
    return JSON.stringify(
      readBundle(bundleReader(world, exportNamed(world, name))).manifest.pieces,
    );
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function captureAgain(
  world: World,
  [player, from, to]: Request,
  index: number,
): string | undefined {
  const name = `recovery:again@${index}`;
  if (isOnline(world, player)) capture.run(world, player, from, to, name);
  return piecesOf(world, name);
}

function finishCaptures(world: World): void {
  for (const job of unfinishedJobs(world)) carryOut(world, 'resume', job);
}

function expectRefused(world: World, [player, from, , name]: Request): void {
  const address = exportNamed(world, name);
  const damaged = wasDamaged(world, `${bundleFolder(address)}/**`);
  if (!damaged && bundleReader(world, address)(MANIFEST_FILE)) {
    throw world.failure(`The export ${name} has a manifest, but not all of its pieces`);
  }
  // A job that the damage has stopped is in the way. The verdict on placements judges its refusal.
  if (damaged && unfinishedJobs(world).length > 0) return;
  place.run(world, player, `${address.id}@${address.revision}`, from, 'none', 0);
  if (world.refusal === undefined) throw world.failure(`The broken export ${name} was placed`);
  if (
    damaged &&
    !namesDamagedFile(world, world.refusal) &&
    !world.refusal.includes(MANIFEST_FILE)
  ) {
    throw world.failure(`The export ${name} is refused, but its damaged file is not named`);
  }
}

export const exportRecovery: Verdict<ExportAttempts> = {
  name: 'exports',
  needs: 'atelier',
  // Its editor block and its commands only steer jobs, which the verdict on placements judges.
  covers: ({ action }) => action.needs === 'editor' || action === runCommand,

  outcome(world) {
    finishCaptures(world);
    return requestsOf(world).map((request, index) => ({
      first: piecesOf(world, request[3]),
      again: captureAgain(world, request, index),
    }));
  },

  judge(world, unbroken) {
    const requests = requestsOf(world);
    if (requests.length === 0 || wasDamaged(world, '**/manifest.json')) return;
    finishCaptures(world);
    const [expected] = unbroken;
    for (const [index, request] of requests.entries()) {
      const [player, , , name] = request;
      const { first } = expected[index];
      const pieces = piecesOf(world, name);
      if (first === undefined || pieces === first) continue;
      if (pieces) throw world.failure(`The export ${name} differs from an unbroken run's`);
      if (!isOnline(world, player)) continue;
      expectRefused(world, request);
      // No capture is taken over an unfinished job.
      if (wasDamaged(world) && unfinishedJobs(world).length > 0) continue;
      const again = captureAgain(world, request, index);
      if (again === expected[index].again) continue;
      // The fault may also have kept a later step from changing the volume.
      if (again && [...unbroken].some((outcome) => outcome[index]?.again === again)) continue;
      throw world.failure(`The capture of ${name} does not work under a new name`);
    }
  },
};
