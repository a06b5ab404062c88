import type { Compound } from '../../voxel/tag.ts';

export interface ItemStack {
  /** With its namespace. */
  readonly item: string;
  readonly count: number;
}

/** The stacks in a block entity's `Items` list. Data that is no stack is skipped, as in the game. */
export function itemsIn(data: Compound | undefined): ItemStack[] {
  const items = data?.Items;
  if (items?.type !== 'list' || items.value.type !== 'compound') return [];
  return items.value.value.flatMap(({ id, Count }) =>
    id?.type === 'string' && typeof Count?.value === 'number' && Count.value > 0
      ? [{ item: id.value.includes(':') ? id.value : `minecraft:${id.value}`, count: Count.value }]
      : [],
  );
}
