// Decoration depends on the order of chunks and on which of them a crash kept, as in the game. So
// new terrain may differ from an unbroken run's, in blocks that no engine has touched.

import { World } from '../../src/harness/index.ts';
import { type Difference, Snapshots } from '../world/snapshots.ts';

/** Make it while the step that judges is running. */
export class Regeneration {
  private past: Snapshots | undefined;

  constructor(private readonly world: World) {}

  /** Whether each of the two worlds has that block as its own generation made it. */
  explains(difference: Difference, unbroken: World): boolean {
    const { expected, actual } = difference;
    return (
      unbroken.part(Snapshots).wasGenerated(difference, expected) &&
      (this.world.part(Snapshots).wasGenerated(difference, actual) ||
        this.replay().wasGenerated(difference, actual))
    );
  }

  /** Keeping every new chunk would cost all runs memory, so the few that need them play again. */
  private replay(): Snapshots {
    if (this.past) return this.past;
    const copy = new World({ ...this.world.firstSettings, recording: false });
    copy.prepare(() => copy.part(Snapshots).take());
    for (const step of this.world.history.slice(0, -1)) copy.perform(step);
    this.past = copy.part(Snapshots);
    return this.past;
  }
}
