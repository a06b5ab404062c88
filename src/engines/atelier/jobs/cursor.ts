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

  /** Writes the patch's cells that lie between the cursor and `goal`, in either direction. */
  move(goal: number, patch: Patch, write: WriteCell): void {
    const { level, host } = this.run;
    const { registry } = host;
    const { offsets, states, blockEntities } = patch;
    const [minX, minY, minZ] = patch.box.min;
    const step = Math.sign(goal - this.position);
    try {
      for (; this.position !== goal; this.position += step) {
        const cell = step > 0 ? this.position : this.position - 1;
        const offset = offsets[cell];
        const state = states[cell];
        const data = registry.flags[state] & HAS_BLOCK_ENTITY ? blockEntities.get(cell) : undefined;
        const x = minX + offsetX(offset);
        write(level, registry, x, minY + offsetY(offset), minZ + offsetZ(offset), state, data);
      }
    } finally {
      const { chunkX, chunkZ, start } = this.share;
      level.setAttachment(chunkX, chunkZ, this.key, this.position - start);
    }
  }
}
