// Placing and resuming are one routine: it skips whatever the chunks say is written already.

import { type Task, waitFor } from '../../../port/task.ts';
import { chunksOf, columnsOf } from '../../../voxel/box.ts';
import { loadPiece, type OpenBundle } from '../bundles/loader.ts';
import { Cursor } from './cursor.ts';
import { encodeImage } from './image.ts';
import { blankPatch, type Patch, readCells } from './patch.ts';
import type { Placement } from './placement.ts';
import { preparePiece } from './prepare.ts';
import type { Run } from './run.ts';
import { type Unsettled, unsettledCells } from './settle.ts';

/** So many checked cells are kept for writing. The rest are decoded a second time. */
const KEPT_CELLS_MAX = 4_000_000;

function* loadPatch(run: Run, job: Placement, bundle: OpenBundle, index: number): Task<Patch> {
  const { plan, resetsRuntime } = job.record;
  const entry = bundle.manifest.pieces[index];
  const piece = yield* run.io(`checking ${entry.file}`, () => loadPiece(bundle, entry));
  return preparePiece(run.host.registry, job.parts, { ...plan, resetsRuntime }, entry, piece);
}

/** Whatever would refuse a piece does so here, before the first write. */
function* checkPieces(run: Run, job: Placement, bundle: OpenBundle): Task<Patch[]> {
  const kept: Patch[] = [];
  let cells = 0;
  for (const index of bundle.manifest.pieces.keys()) {
    const patch = yield* loadPatch(run, job, bundle, index);
    cells += patch.offsets.buffer.byteLength / 4;
    if (cells <= KEPT_CELLS_MAX) kept.push(patch);
  }
  return kept;
}

/** `earlier` is the before-image that an interrupted run left. `done` counts the pieces before. */
function* writePiece(
  run: Run,
  job: Placement,
  {
    index,
    patch,
    earlier,
    done,
  }: { index: number; patch: Patch; earlier?: Uint8Array; done: number },
): Task {
  const { level, host } = run;
  const { registry, disk } = host;
  const { parts, record } = job;
  yield* run.hold(columnsOf(patch.box));
  const cursors = patch.shares.map((share) => new Cursor(run, share, job.id, index));
  if (cursors.every(({ position, share }) => position === share.end) && earlier) return;

  const image = earlier ? parts.decodeImage(registry, earlier) : blankPatch(patch);
  const saveImage = (): void =>
    parts.saveImage(disk, job.journal.imagePath(index), encodeImage(registry, image));
  for (const { position, share } of cursors) readCells(level, registry, image, position, share.end);
  yield* run.io(`saving before-image ${index}`, saveImage);
  job.save({ imaged: Math.max(record.imaged, index + 1) });

  for (const cursor of cursors) {
    yield* run.inBatches(cursor.position, cursor.share.end, (from, to) => {
      if (parts.amendImage(level, registry, image, from, to)) {
        host.reach('a before-image is amended');
        // On this thread: by the time that a worker had saved it, the cells could have changed again.
        saveImage();
      }
      cursor.move(to, patch, parts.writeCell);
      record.done = done + to;
    });
  }
}

/** Waits until the job's chunks are durable, and only then records that it is over. */
export function* finish(run: Run, job: Placement, phase: 'placed' | 'undone'): Task {
  const { plan, total } = job.record;
  run.release();
  yield* waitFor(run.level.saveChunks(chunksOf(columnsOf(plan.box))), 'chunks to be saved');
  job.save({ phase, done: phase === 'placed' ? total : 0 });
}

export function* place(
  run: Run,
  job: Placement,
  bundle: OpenBundle,
  images: readonly Uint8Array[],
): Task {
  const kept = yield* checkPieces(run, job, bundle);
  const unsettled: Unsettled[] = [];
  let done = 0;
  for (const [index, entry] of bundle.manifest.pieces.entries()) {
    const patch = kept.shift() ?? (yield* loadPatch(run, job, bundle, index));
    yield* writePiece(run, job, { index, patch, earlier: images[index], done });
    unsettled.push(unsettledCells(run, patch));
    done += entry.blocks;
  }
  yield* job.parts.settle(run, unsettled, job.parts.writeCell);
  yield* finish(run, job, 'placed');
}
