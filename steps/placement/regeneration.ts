// Decoration depends on the order of chunks and on which of them a crash kept, as in the game. So
// new terrain may differ from an unbroken run's, in blocks that no engine has touched.

import { type Spot, World } from '../../src/harness/index.ts';
import { type ChunkCells, originOf } from '../../src/sim/index.ts';
import { type Cell, cellIn, sameCell } from '../world/cells.ts';
import type { Difference } from '../world/snapshots.ts';

/** Each chunk as it was generated, each time, since this was made. */
export class NewChunks {
  private readonly versions = new Map<string, ChunkCells[]>();

  constructor({ simulation }: World) {
    simulation.observe({
      onChunkGenerated: ({ dimension }, { cells }) => {
        const earlier = this.versionsOf(dimension, cells.x, cells.z);
        this.versions.set(`${dimension} ${cells.x} ${cells.z}`, [...earlier, cells.snapshot()]);
      },
      // Post-processing is still generation, though it comes after a chunk is full.
      onBlock: ({ dimension, trace }, x, y, z, _from, to) => {
        if (originOf(trace.cause).kind !== 'worldgen') return;
        const latest = this.versionsOf(dimension, x >> 4, z >> 4).at(-1);
        latest?.putBlock(x, y, z, to);
      },
    });
  }

  had({ dimension, pos }: Spot, cell: Cell): boolean {
    const versions = this.versionsOf(dimension, pos[0] >> 4, pos[2] >> 4);
    return versions.some((cells) => sameCell(cellIn(cells, pos), cell));
  }

  private versionsOf(dimension: string, x: number, z: number): readonly ChunkCells[] {
    return this.versions.get(`${dimension} ${x} ${z}`) ?? [];
  }
}

/** Make it while the step that judges is running. */
export class Regeneration {
  private past: NewChunks | undefined;

  constructor(private readonly world: World) {}

  /** Whether each of the two worlds has that block as its own generation made it, if at all. */
  explains(difference: Difference, unbroken: World): boolean {
    const { expected, actual, isNewChunk } = difference;
    return (
      (isNewChunk || unbroken.part(NewChunks).had(difference, expected)) &&
      (this.world.part(NewChunks).had(difference, actual) || this.replay().had(difference, actual))
    );
  }

  /** Keeping every new chunk would cost all runs memory, so the few that need them play again. */
  private replay(): NewChunks {
    if (this.past) return this.past;
    const copy = new World({ ...this.world.firstSettings, recording: false });
    copy.prepare(() => copy.part(NewChunks));
    for (const step of this.world.history.slice(0, -1)) copy.perform(step);
    this.past = copy.part(NewChunks);
    return this.past;
  }
}
