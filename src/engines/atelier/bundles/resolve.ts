import type { BlockState } from '../../../voxel/block-state.ts';
import type { Registry } from '../../../voxel/registry.ts';
import { NO_CELL } from '../../../voxel/structure.ts';

/**
 * The state of each palette entry, or `NO_CELL` for a structure void. Throws an `InputError` for a
 * block, a property or a value that the registry lacks.
 */
export function resolvePalette(registry: Registry, palette: readonly BlockState[]): Uint16Array {
  return Uint16Array.from(palette, (state) =>
    state.name === 'minecraft:structure_void' ? NO_CELL : registry.resolve(state),
  );
}
