// What a block leaves when it breaks, without enchantments. Where the game rolls a count this gives
// a usual one, and rare drops (saplings from leaves, seeds from grass) are left out.

import { type StateId, withNamespace } from '../../voxel/block-state.ts';
import { classify, matches } from '../../voxel/block-tags.ts';
import type { Registry } from '../../voxel/registry.ts';

export interface Drop {
  /** With its namespace. */
  readonly item: string;
  readonly count: number;
}

type Counts = Readonly<Record<string, number>>;

const RIPE_CROPS: ReadonlyMap<string, readonly [age: number, drops: Counts]> = new Map([
  ['wheat', [7, { wheat: 1, wheat_seeds: 2 }]],
  ['carrots', [7, { carrot: 3 }]],
  ['potatoes', [7, { potato: 3 }]],
  ['beetroots', [3, { beetroot: 1, beetroot_seeds: 2 }]],
  ['nether_wart', [3, { nether_wart: 3 }]],
  ['cocoa', [2, { cocoa_beans: 3 }]],
  ['sweet_berry_bush', [2, { sweet_berries: 2 }]],
] as [string, [number, Counts]][]);

const usualCount = classify([
  ['*lapis_ore', 6],
  ['melon', 5],
  ['*redstone_ore clay snow_block nether_gold_ore', 4],
  ['*copper_ore glowstone bookshelf', 3],
  ['sea_lantern campfire amethyst_cluster', 2],
  ['ender_chest', 8],
]);

const COUNTED_BY = ['candles', 'pickles', 'flower_amount'];

function countsOf(registry: Registry, state: StateId): Counts {
  const { shortName: name, drop } = registry.blockOf(state);
  // A block of two cells drops once.
  if (registry.get(state, 'half') === 'upper' || registry.get(state, 'part') === 'foot') return {};
  const crop = RIPE_CROPS.get(name);
  if (crop && registry.getInt(state, 'age') >= crop[0]) return crop[1];
  if (name.startsWith('potted_')) {
    return { flower_pot: 1, [name.slice(7).replace('azalea_bush', 'azalea')]: 1 };
  }
  if (name === 'snow') return { snowball: registry.getInt(state, 'layers') };
  if (matches(name, '#beds #tall_flowers chorus_flower gravel')) return { [name]: 1 };
  if (drop === 'air' || matches(name, '#leaves')) return {};
  if (registry.get(state, 'type') === 'double') return { [name]: 2 };
  const counted = COUNTED_BY.map((property) => registry.getInt(state, property)).find(Boolean);
  return { [drop || name]: counted ?? usualCount(name) ?? 1 };
}

function knownDrops(): Map<StateId, readonly Drop[]> {
  return new Map();
}

/** What a container holds is not included. */
export function dropsOf(registry: Registry, state: StateId): readonly Drop[] {
  const known = registry.derive(knownDrops);
  let drops = known.get(state);
  if (!drops) {
    const counts = Object.entries(countsOf(registry, state));
    drops = counts.map(([item, count]) => ({ item: withNamespace(item), count }));
    known.set(state, drops);
  }
  return drops;
}
