// A player carries a full set of tools of one material, and always picks the right one.

import type { Block } from '../../voxel/block.ts';

const TOOLS = {
  no: { tier: 0, speed: 1 },
  wooden: { tier: 1, speed: 2 },
  stone: { tier: 2, speed: 4 },
  iron: { tier: 3, speed: 6 },
  diamond: { tier: 4, speed: 8 },
} as const;

export type Tools = keyof typeof TOOLS;

export function canHarvest(block: Block, tools: Tools): boolean {
  return TOOLS[tools].tier >= block.toolTier;
}

/** The share of a block that one tick of digging takes away. */
export function digProgress(block: Block, tools: Tools): number {
  if (block.hardness < 0) return 0;
  const speed = block.tool ? TOOLS[tools].speed : 1;
  return speed / block.hardness / (canHarvest(block, tools) ? 30 : 100);
}
