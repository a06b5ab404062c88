// Placing and resuming are one routine: it skips whatever the chunks say is written already.

import { type Task, waitFor } from '../../../port/task.ts';
import { boxSize, chunksOf, columnsOf, volume } from '../../../voxel/box.ts';
import { loadPiece, type OpenBundle } from '../bundles/loader.ts';
import { Cursor } from './cursor.ts';
import { encodeImage, packImage, type StoredImage, unpackImage } from './image.ts';
import { blankPatch, type Patch, readCells, withOffsets } from './patch.ts';
import type { Placement } from './placement.ts';
import { preparePiece } from './prepare.ts';
import type { Run } from './run.ts';
import { type Unsettled, unsettledCells } from './settle.ts';

/** So much of the checked pieces is kept for writing. The rest are decoded a second time. */
const KEPT_BYTES_MAX = 24_000_000;

function* loadPatch(run: Run, job: Placement, bundle: OpenBundle, index: number): Task<Patch> {
  const { plan, resetsRuntime } = job.record;
  const entry = bundle.manifest.pieces[index];
  const piece = yield* run.io(`checking ${entry.file}`, () => loadPiece(bundle, entry));
  return preparePiece(run.host.registry, job.parts, { ...plan, resetsRuntime }, entry, piece);
}

/** Whatever would refuse a piece does so here, before the first write. */
function* checkPieces(run: Run, job: Placement, bundle: OpenBundle): Task<Patch[]> {
  const kept: Patch[] = [];
  const offsets = new Map<string, Int32Array>();
  let bytes = 0;
  for (const index of bundle.manifest.pieces.keys()) {
    const patch = yield* loadPatch(run, job, bundle, index);
    if (bytes > KEPT_BYTES_MAX) continue;
    // Whole pieces of one size that lie alike across chunks list the same offsets.
    const key = `${boxSize(patch.box)} ${patch.box.min[0] & 15} ${patch.box.min[2] & 15}`;
    const isWhole = patch.offsets.length === volume(boxSize(patch.box));
    const shared = isWhole ? offsets.get(key) : undefined;
    if (isWhole && !shared) offsets.set(key, patch.offsets);
    bytes += patch.states.buffer.byteLength + (shared ? 0 : patch.offsets.buffer.byteLength);
    kept.push(shared ? withOffsets(patch, shared) : patch);
  }
  return kept;
}

interface PieceWork {
  readonly index: number;
  readonly patch: Patch;
  /** The before-image that an interrupted run left, if it got this far. */
  readonly earlier: Uint8Array | undefined;
  /** How many cells the pieces before it hold. */
  readonly done: number;
}

export function* loadImage(run: Run, job: Placement, bytes: Uint8Array): Task<Patch> {
  const stored = yield* run.io('unpacking a before-image', () => unpackImage(bytes));
  return job.parts.decodeImage(run.host.registry, stored);
}

function* writePiece(run: Run, job: Placement, { index, patch, earlier, done }: PieceWork): Task {
  const { level, host } = run;
  const { registry, disk } = host;
  const { parts, record } = job;
  yield* run.hold(columnsOf(patch.box));
  const cursors = patch.shares.map((share) => new Cursor(run, share, job.id, index));
  if (earlier && cursors.every(({ position, share }) => position === share.end)) return;

  const save = (stored: StoredImage): void =>
    parts.saveImage(disk, job.journal.imagePath(index), packImage(stored));
  const image = earlier ? yield* loadImage(run, job, earlier) : blankPatch(patch);
  for (const { position, share } of cursors) readCells(level, registry, image, position, share.end);
  const stored = encodeImage(registry, image);
  yield* run.io(`saving before-image ${index}`, () => save(stored));
  job.save({ imaged: Math.max(record.imaged, index + 1) });

  for (const cursor of cursors) {
    yield* run.inBatches(cursor.position, cursor.share.end, (from, to) => {
      if (parts.amendImage(level, registry, image, from, to)) {
        host.reach('a before-image is amended');
        // Not on the worker: by the time that it was done, the cells could have changed again.
        save(encodeImage(registry, image));
      }
      cursor.move(to, patch, parts.writeCell, image.states);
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
