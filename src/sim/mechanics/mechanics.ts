import { HOLDS_LAVA, HOLDS_WATER } from '../../voxel/flags.ts';
import type { Chunk } from '../world/chunk.ts';
import type { ServerLevel } from '../world/server-level.ts';

/** Runs a level's blocks, at the points of its tick. */
export class Mechanics {
  constructor(private readonly level: ServerLevel) {}

  runBlockTick(x: number, y: number, z: number, block: number): void {
    const { level } = this;
    const state = level.getBlock(x, y, z);
    if (level.registry.blockIds[state] !== block) return;
    level.behaviours[block]?.onTick?.(level, x, y, z, state);
  }

  scheduleFluidTick(x: number, y: number, z: number): void {
    const { level } = this;
    const flags = level.registry.flags[level.getBlock(x, y, z)];
    if (!(flags & (HOLDS_WATER | HOLDS_LAVA))) return;
    const chunk = level.chunks.get(x >> 4, z >> 4);
    const [fluid, delay] = flags & HOLDS_WATER ? [0, 5] : [1, 30];
    const due = level.server.gameTime + delay;
    level.fluidTicks.schedule(chunk, chunk.cells.cellKey(x, y, z), fluid, due, 0);
  }

  runFluidTick(_x: number, _y: number, _z: number, _fluid: number): void {}

  tickRandomly(): void {}

  runBlockEvents(): void {}

  tickBlockEntities(): void {}

  /** One was added, removed or given new data. */
  blockEntityChanged(_chunk: Chunk, _cell: number): void {}

  chunkLoaded(_chunk: Chunk): void {}

  chunkUnloaded(_chunk: Chunk): void {}
}
