import { SKIP_SHAPES, UPDATE_CLIENTS } from '../../port/level.ts';
import { HOLDS_LAVA, HOLDS_WATER, IS_LIQUID } from '../../voxel/flags.ts';
import type { Chunk } from '../world/chunk.ts';
import type { ServerLevel } from '../world/server-level.ts';

/** Ticks the fluid of each marked cell and reshapes its block. The chunks around must be full. */
export function postProcess(level: ServerLevel, chunk: Chunk): void {
  const { marks, cells } = chunk;
  if (!marks) return;
  chunk.marks = undefined;
  chunk.dirty = true;
  level.trace.because({ kind: 'worldgen', name: 'post-processing' }, () => {
    for (const key of marks) {
      const [x, y, z] = cells.cellPos(key);
      const flags = level.registry.flags[cells.getBlock(x, y, z)];
      if (level.server.simulation.frozen) level.scheduleFluidTick(x, y, z);
      else if (flags & (HOLDS_WATER | HOLDS_LAVA)) {
        level.mechanics.runFluidTick(x, y, z, flags & HOLDS_WATER ? 0 : 1);
      }
      if (flags & IS_LIQUID) continue;
      level.setBlock(x, y, z, level.settledState(x, y, z), UPDATE_CLIENTS | SKIP_SHAPES);
    }
  });
}
