import type { BlockDeclaration } from '../../voxel/block.ts';
import type { Structure } from '../../voxel/structure.ts';

/**
 * The declared blocks that a structure uses: a whole modpack has more states than a world can hold.
 * The game's report does not say which have block entities, so the structure's own data decides.
 */
export function blocksUsedBy(structure: Structure, declared: readonly BlockDeclaration[]): BlockDeclaration[] {
  if (declared.length === 0) return [];
  const { palette, extraPalettes = [], cells, blockEntities } = structure;
  const used = new Set([palette, ...extraPalettes].flat().map(({ name }) => name));
  const types = new Map<string, string>();
  for (const [index, { id }] of blockEntities) {
    const name = palette[cells[index]]?.name;
    types.set(name, id?.type === 'string' ? id.value : name);
  }
  return declared
    .filter(({ name }) => used.has(name))
    .map((block) => ({ ...block, blockEntity: block.blockEntity ?? types.get(block.name) }));
}
