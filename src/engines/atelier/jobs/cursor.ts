// Chunks are saved whenever the game likes, so after a crash the journal cannot tell which cells
// hold the job's blocks. Each chunk therefore carries a cursor for each piece: how many cells of
// its share are written. Placing moves it up and undoing moves it down. As it is saved with the
// cells, no cell is ever placed twice, imaged after it was overwritten, or restored twice.

import { HAS_BLOCK_ENTITY } from '../../../voxel/flags.ts';
import { cornerOf, offsetX, offsetY, offsetZ, type Patch, type Share } from './patch.ts';
import type { Run } from './run.ts';
import type { WriteCell } from './write.ts';

export class Cursor {
  /** The share's cells before this place in the patch are overwritten. */
  position = 0;
  private readonly key: string;

  constructor(
    private readonly run: Run,
    readonly share: Share,
    job: string,
    piece: number,
  ) {
    this.key = `atelier ${job} ${piece}`;
    this.position = share.start + run.level.getAttachment(share.chunkX, share.chunkZ, this.key);
  }

  /**
   * Writes the patch's cells that lie between the cursor and `goal`, in either direction. Give the
   * states that they hold now, if those are known, to pass over the ones that are right already.
   */
  move(goal: number, patch: Patch, write: WriteCell, present?: Uint16Array): void {
    try {
      this.writeTo(goal, patch, write, present);
    } finally {
      const { chunkX, chunkZ, start } = this.share;
      this.run.level.setAttachment(chunkX, chunkZ, this.key, this.position - start);
    }
  }

  private writeTo(goal: number, patch: Patch, write: WriteCell, present?: Uint16Array): void {
    const { level, host } = this.run;
    const { registry } = host;
    const { flags } = registry;
    const { offsets, states, blockEntities } = patch;
    const { west, bottom, north } = cornerOf(patch.box);
    const step = goal > this.position ? 1 : -1;
    const lag = step > 0 ? 0 : 1;
    for (; this.position !== goal; this.position += step) {
      const cell = this.position - lag;
      const state = states[cell];
      const holdsData = flags[state] & HAS_BLOCK_ENTITY;
      if (!holdsData && present !== undefined && present[cell] === state) continue;
      const offset = offsets[cell];
      const x = west + offsetX(offset);
      const y = bottom + offsetY(offset);
      const z = north + offsetZ(offset);
      write(level, registry, x, y, z, state, holdsData ? blockEntities.get(cell) : undefined);
    }
  }
}
