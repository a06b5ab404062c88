// How a node is spelled as a block, and back. Nothing is translated: `default:stone` stays
// `default:stone`, and a Minecraft state becomes a node of its own full name.

import { type BlockState, formatState, parseState } from '../../voxel/block-state.ts';
import { at } from '../../voxel/input-error.ts';
import { type Compound, listTag, ownTag, type Tag, tag, withoutKeys } from '../../voxel/tag.ts';
import { formatCompound, parseCompound } from '../nbt/snbt.ts';
import type { Mapblock, NodeMeta, NodeTimer } from './chunk.ts';
import { AIR_NODE } from './manifest.ts';

/** Luanti's own nodes have no mod in their name, and every block needs one. */
const BUILT_IN = 'luanti:';
export const IGNORE_BLOCK = `${BUILT_IN}ignore`;
/** Real maps have metadata on air, left by nodes that were cleared. Minecraft's air holds none. */
export const AIR_WITH_DATA = `${BUILT_IN}air`;

/** The field that holds, as SNBT, the tags that Luanti has no place for. */
const NBT_FIELD = 'atelier_sim:nbt';

export function stateOfNode(node: string): BlockState {
  if (node === AIR_NODE || node === 'ignore') return { name: 'minecraft:air', properties: {} };
  if (node.includes('[')) return parseState(node);
  return { name: node.includes(':') ? node : BUILT_IN + node, properties: {} };
}

export function nodeOfState({ name, properties }: BlockState): string {
  if (name === 'minecraft:air' || name === IGNORE_BLOCK) return AIR_NODE;
  const node = name.startsWith(BUILT_IN) ? name.slice(BUILT_IN.length) : name;
  return node + formatState({ name: '', properties });
}

function mapValues<A, B>(
  from: Readonly<Record<string, A>>,
  change: (a: A) => B,
): Record<string, B> {
  return Object.fromEntries(Object.entries(from).map(([key, value]) => [key, change(value)]));
}

/** A node's metadata and timer as a block entity: `{fields:{}, inventory:{}, timer:{}}`. */
export function readNodeData(mapblock: Mapblock, index: number, id: string): Compound {
  const [meta, timer] = [mapblock.meta.get(index), mapblock.timers.get(index)];
  const { [NBT_FIELD]: snbt, ...fields } = meta?.fields ?? {};
  const data: Record<string, Tag | undefined> = {
    id: tag('string', id),
    ...(snbt === undefined ? {} : at(NBT_FIELD, () => parseCompound(snbt))),
  };
  if (Object.keys(fields).length > 0) {
    data.fields = tag(
      'compound',
      mapValues(fields, (value) => tag('string', value)),
    );
  }
  if (Object.keys(meta?.inventory ?? {}).length > 0) {
    const lists = mapValues(meta?.inventory ?? {}, (items) => listTag('string', items ?? []));
    data.inventory = tag('compound', lists);
  }
  if (timer)
    data.timer = tag(
      'compound',
      mapValues({ ...timer }, (value) => tag('double', value)),
    );
  return data;
}

/** The plain values of a compound under `key`, if it has some and `unwrap` takes them all. */
function plain<T>(
  data: Compound,
  key: string,
  unwrap: (value: Tag) => T | undefined,
): Record<string, T> | undefined {
  const found = ownTag(data, key);
  if (found?.type !== 'compound') return undefined;
  const values = mapValues(found.value, (value) => value && unwrap(value));
  const all = Object.values(values);
  return all.length > 0 && !all.includes(undefined) ? (values as Record<string, T>) : undefined;
}

function asItems(found: Tag): readonly string[] | undefined {
  if (found.type !== 'list') return undefined;
  const { type, value } = found.value;
  return type === 'string' || value.length === 0 ? (value as readonly string[]) : undefined;
}

/** The reverse of `readNodeData`, for a block called `name`. It loses no tag. */
export function writeNodeData(
  mapblock: Mapblock,
  index: number,
  name: string,
  data: Compound,
): void {
  const texts = plain(data, 'fields', (found) =>
    found.type === 'string' ? found.value : undefined,
  );
  const fields = texts && !Object.hasOwn(texts, NBT_FIELD) ? texts : undefined;
  const inventory = plain(data, 'inventory', asItems);
  const times = plain(data, 'timer', (found) =>
    found.type === 'double' ? found.value : undefined,
  );
  const isTimer = times && String(Object.keys(times).sort()) === 'elapsed,timeout';
  const timer = isTimer && Object.values(times).every(Number.isFinite) ? times : undefined;
  const held = Object.entries({ fields, inventory, timer }).flatMap(([key, is]) => (is ? key : []));
  const rest = withoutKeys(data, ...held);
  const isImplied = held.length > 0 && Object.keys(rest).length === 1 && rest.id?.value === name;
  const allFields = isImplied ? fields : { ...fields, [NBT_FIELD]: formatCompound(rest) };
  const meta: NodeMeta = { fields: allFields ?? null, inventory: inventory ?? null };
  if (allFields || inventory) mapblock.meta.set(index, meta);
  if (timer) mapblock.timers.set(index, timer as unknown as NodeTimer);
}

/** The indices of the nodes that have metadata or a timer. */
export function nodesWithData({ meta, timers }: Mapblock): Set<number> {
  return new Set([...meta.keys(), ...timers.keys()]);
}
