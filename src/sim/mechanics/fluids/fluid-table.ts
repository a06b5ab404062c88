import type { StateId } from '../../../voxel/block-state.ts';
import { BLOCKS_MOTION, HOLDS_LAVA, HOLDS_WATER, WATERLOGGABLE } from '../../../voxel/flags.ts';
import type { Registry } from '../../../voxel/registry.ts';

// A fluid is one byte: its kind, whether it is a source or falling, and an amount from 1 to 8.
export const AMOUNT = 15;
export const SOURCE = 16;
export const FALLING = 32;
export const WATER = 64;
export const LAVA = 128;
export const KIND = WATER | LAVA;
export const WATER_SOURCE = WATER | SOURCE | 8;

// What a block does when fluid reaches it.
const RESISTS = 0;
export const WASHES_AWAY = 1;
/** Only source water enters, and the block stays. */
export const SOAKS = 2;

const NEVER_WASHED = `#doors ladder sugar_cane bubble_column nether_portal end_portal end_gateway
  structure_void`;

export class FluidTable {
  static of(registry: Registry): FluidTable {
    return new FluidTable(registry);
  }

  /** By state; 0 for none. */
  readonly fluids: Uint8Array;
  /** By state. */
  readonly openness: Uint8Array;
  /** The water or lava block for each fluid, and air for none. */
  readonly blocks = new Uint16Array(256);

  private constructor(registry: Registry) {
    const { flags, stateCount } = registry;
    const neverWashed = registry.select(NEVER_WASHED);
    this.fluids = new Uint8Array(stateCount);
    this.openness = new Uint8Array(stateCount);
    for (let state = 0; state < stateCount; state++) {
      const bits = flags[state];
      if (bits & HOLDS_WATER) this.fluids[state] = WATER_SOURCE;
      else if (bits & WATERLOGGABLE) this.openness[state] = SOAKS;
      else if (!(bits & BLOCKS_MOTION) && !neverWashed[state]) this.openness[state] = WASHES_AWAY;
    }
    for (const { firstState } of registry.blocksIn('#slabs')) {
      this.openness[
        registry.with(registry.with(firstState, 'type', 'double'), 'waterlogged', false)
      ] = RESISTS;
    }
    for (const { firstState } of registry.blocksIn('water lava')) {
      // Downwards, so that level 8 stands for all the falling levels.
      for (let level = 15; level >= 0; level--) this.addLiquid(flags, firstState + level, level);
    }
  }

  private addLiquid(flags: Uint32Array, state: StateId, level: number): void {
    const kind = flags[state] & HOLDS_LAVA ? LAVA : WATER;
    const fluid = kind | (level === 0 ? SOURCE | 8 : level >= 8 ? FALLING | 8 : 8 - level);
    this.fluids[state] = fluid;
    this.openness[state] = WASHES_AWAY;
    this.blocks[fluid] = state;
  }
}
