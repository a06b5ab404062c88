import type { BlockDeclaration } from '../../../voxel/registry.ts';

export const EDITOR_BLOCK = 'isekaiexpansion:atelier_structure_block';

/** The mod's blocks. Each has a block entity of the same name. */
export const EDITOR_BLOCKS: readonly BlockDeclaration[] = [
  EDITOR_BLOCK,
  'isekaiexpansion:dungeon_unlock_controller',
  'isekaiexpansion:dungeon_unlockable',
  'isekaiexpansion:dungeon_gateway',
  'isekaiexpansion:dungeon_loot',
  'isekaiexpansion:structure_space',
].map((name) => ({ name, blockEntity: name }));
