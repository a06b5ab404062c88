import { UPDATE_ALL } from '../../port/level.ts';
import type { Random } from '../../port/random.ts';
import { AIR, type StateId } from '../../voxel/block-state.ts';
import { DOWN } from '../../voxel/direction.ts';
import { HOLDS_LAVA, HOLDS_WATER } from '../../voxel/flags.ts';
import { Geometry } from '../../voxel/geometry.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { AMOUNT, FluidTable } from './fluid-table.ts';

const TRIES = 4;
/** Three by three, from three below to one above. */
const TARGETS = 45;

/**
 * Grass and mycelium spread and die. They take most of a world's random ticks and seldom change
 * anything, so only a change is announced as an act.
 */
export class Turf {
  private readonly isTurf: Uint8Array;
  private readonly dirt: StateId;
  private readonly random: Random;

  constructor(private readonly level: ServerLevel) {
    const { registry } = level;
    this.isTurf = registry.select('grass_block mycelium');
    this.dirt = registry.state('dirt');
    this.random = level.server.simulation.streams.get('turf');
  }

  /** False if the block is no turf. */
  tick(x: number, y: number, z: number, state: StateId): boolean {
    const { level } = this;
    if (this.isTurf[state] === 0) return false;
    if (this.isSmothered(x, y, z)) {
      this.change([x, y, z], state, [x, y, z], this.dirt);
      return true;
    }
    let draw = this.random.int(TARGETS ** TRIES);
    for (let attempt = 0; attempt < TRIES; attempt++, draw = (draw / TARGETS) | 0) {
      const target = draw % TARGETS;
      const toX = x + (target % 3) - 1;
      const toZ = z + (((target / 3) | 0) % 3) - 1;
      const toY = y + ((target / 9) | 0) - 3;
      if (level.getBlock(toX, toY, toZ) !== this.dirt || this.isSmothered(toX, toY, toZ)) continue;
      if (level.registry.flags[level.getBlock(toX, toY + 1, toZ)] & HOLDS_WATER) continue;
      this.change(
        [x, y, z],
        state,
        [toX, toY, toZ],
        level.shapes.settle(level, state, toX, toY, toZ),
      );
    }
    return true;
  }

  private isSmothered(x: number, y: number, z: number): boolean {
    const { level } = this;
    const { registry } = level;
    const above = level.getBlock(x, y + 1, z);
    if (above === AIR) return false;
    if (registry.flags[above] & (HOLDS_WATER | HOLDS_LAVA)) {
      return (registry.derive(FluidTable.of).fluids[above] & AMOUNT) === 8;
    }
    return registry.blockOf(above).opaque && registry.derive(Geometry.of).isFaceFull(above, DOWN);
  }

  private change(from: BlockPos, state: StateId, to: BlockPos, result: StateId): void {
    const { level } = this;
    level.mechanics.act('random tick', ...from, state, () =>
      level.setBlock(...to, result, UPDATE_ALL),
    );
  }
}
