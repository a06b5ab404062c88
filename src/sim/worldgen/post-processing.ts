import { SKIP_SHAPES, UPDATE_CLIENTS } from '../../port/level.ts';
import { IS_LIQUID } from '../../voxel/flags.ts';
import type { Chunk } from '../world/chunk.ts';
import type { ServerLevel } from '../world/server-level.ts';

/** Wakes the fluid of each marked cell and reshapes its block. The chunks around must be full. */
export function postProcess(level: ServerLevel, chunk: Chunk): void {
  const { marks, cells } = chunk;
  if (!marks) return;
  chunk.marks = undefined;
  chunk.dirty = true;
  level.trace.because({ kind: 'worldgen', name: 'post-processing' }, () => {
    for (const key of marks) {
      const [x, y, z] = cells.cellPos(key);
      level.scheduleFluidTick(x, y, z);
      if (level.registry.flags[cells.getBlock(x, y, z)] & IS_LIQUID) continue;
      level.setBlock(x, y, z, level.settledState(x, y, z), UPDATE_CLIENTS | SKIP_SHAPES);
    }
  });
}
