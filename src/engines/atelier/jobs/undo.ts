import type { Task } from '../../../port/task.ts';
import { columnsOf } from '../../../voxel/box.ts';
import { Cursor } from './cursor.ts';
import { finish, loadImage } from './place.ts';
import type { Placement } from './placement.ts';
import type { Run } from './run.ts';

/** Winds every cursor back. A cell that the job never reached is left as it is. */
export function* undo(run: Run, job: Placement, images: readonly Uint8Array[]): Task {
  const { parts, record } = job;
  for (let index = images.length - 1; index >= 0; index--) {
    const image = yield* loadImage(run, job, images[index]);
    yield* run.hold(columnsOf(image.box));
    for (const share of image.shares.toReversed()) {
      const cursor = new Cursor(run, share, job.id, index);
      yield* run.inBatches(share.start, cursor.position, (from, to) => {
        cursor.move(cursor.position - (to - from), image, parts.writeCell);
        record.done = Math.max(0, record.done - (to - from));
      });
    }
  }
  yield* finish(run, job, 'undone');
}
