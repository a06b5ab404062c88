// The bits of `registry.flags[state]`.

export const IS_AIR = 1 << 0;
export const HAS_BLOCK_ENTITY = 1 << 1;
/** The water or the lava block itself. */
export const IS_LIQUID = 1 << 2;
/** Water, a waterlogged block, or one that only exists under water. */
export const HOLDS_WATER = 1 << 3;
export const HOLDS_LAVA = 1 << 4;
/** What heightmaps and fluids call solid. Signs count and ladders do not. */
export const BLOCKS_MOTION = 1 << 5;
/** The collision shape fills the cell. */
export const FULL_CUBE = 1 << 6;
/** Placing a block here simply overwrites it. */
export const REPLACEABLE = 1 << 7;
export const TICKS_RANDOMLY = 1 << 8;
export const HAS_COLLISION = 1 << 9;
/** A full cube that light does not pass. */
export const OPAQUE_CUBE = 1 << 10;
/** Passes strong redstone power on to its neighbours. */
export const CONDUCTS = 1 << 11;
export const WATERLOGGABLE = 1 << 12;
export const IS_LEAVES = 1 << 13;
