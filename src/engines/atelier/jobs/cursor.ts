// Chunks are saved whenever the game likes, so after a crash the journal cannot tell which cells
// hold the job's blocks. Each chunk therefore carries a cursor for each piece: how many cells of
// its share are written. Placing moves it up and undoing moves it down. As it is saved with the
// cells, no cell is ever placed twice, imaged after it was overwritten, or restored twice.

import { HAS_BLOCK_ENTITY } from '../../../voxel/flags.ts';
import { offsetX, offsetY, offsetZ, type Patch, type Share } from './patch.ts';
import type { Run } from './run.ts';
import type { WriteCell } from './write.ts';

export class Cursor {
  /** The share's cells before this place in the patch are overwritten. */
  position: number;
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
    const { level, host } = this.run;
    const { registry } = host;
    const { offsets, states, blockEntities } = patch;
    const { min } = patch.box;
    let { position } = this;
    const step = goal > position ? 1 : -1;
    try {
      for (; position !== goal; position += step) {
        const cell = step > 0 ? position : position - 1;
        const state = states[cell];
        const holdsData = registry.flags[state] & HAS_BLOCK_ENTITY;
        if (!holdsData && present?.[cell] === state) continue;
        const x = min[0] + offsetX(offsets[cell]);
        const y = min[1] + offsetY(offsets[cell]);
        const z = min[2] + offsetZ(offsets[cell]);
        write(level, registry, x, y, z, state, holdsData ? blockEntities.get(cell) : undefined);
      }
    } finally {
      const { chunkX, chunkZ, start } = this.share;
      this.position = position;
      level.setAttachment(chunkX, chunkZ, this.key, position - start);
    }
  }
}
