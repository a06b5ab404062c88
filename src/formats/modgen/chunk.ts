// Version 4: version, mapblock count and mtime in 6 plain bytes, then one zlib stream of all the
// node ids, all param1, all param2 and JSON. Version 3 is one zlib stream that starts with the count.

import * as z from 'zod';
import { InputError } from '../../voxel/input-error.ts';
import { type BlockPos, formatPos, samePos } from '../../voxel/pos.ts';
import { deflate, inflate, MEBIBYTE } from '../compression.ts';
import { readJson } from '../json.ts';
import { encodeText, excerpt } from '../text.ts';
import {
  CHUNK_MAPBLOCKS,
  chunkOfMapblock,
  MAPBLOCK_NODES,
  nodeIndex,
  nodePos,
} from './geometry.ts';
import { checkVersion, MODGEN_VERSION, MTIME_MAX, toVector, vectorSchema } from './manifest.ts';

export interface NodeMeta {
  readonly fields?: Readonly<Record<string, string>> | null;
  /** Item strings by list and slot. */
  readonly inventory?: Readonly<Record<string, readonly string[] | null>> | null;
}

export interface NodeTimer {
  readonly timeout: number;
  readonly elapsed: number;
}

/** All by `nodeIndex`. */
export interface Mapblock {
  /** In the world, counted in mapblocks. */
  readonly pos: BlockPos;
  readonly ids: Uint16Array;
  readonly param1: Uint8Array;
  readonly param2: Uint8Array;
  readonly meta: Map<number, NodeMeta>;
  readonly timers: Map<number, NodeTimer>;
}

export interface MapChunk {
  readonly mtime: number;
  readonly mapblocks: readonly Mapblock[];
}

const HEADER_BYTES = 6;
const MAPBLOCK_BYTES = MAPBLOCK_NODES * 4;
const UNPACKED_BYTES_MAX = 34 * MEBIBYTE;

// Metadata is most of the JSON. A schema would copy it all, and drop a field called `__proto__`.
function isTableOf(table: unknown, isValue: (value: unknown) => boolean): boolean {
  if (table === undefined || table === null) return true;
  if (typeof table !== 'object' || Array.isArray(table)) return false;
  for (const key in table) if (!isValue(table[key as keyof object])) return false;
  return true;
}

function isText(value: unknown): boolean {
  return typeof value === 'string';
}

function isList(value: unknown): boolean {
  return value === null || (Array.isArray(value) && value.every(isText));
}

function isMeta(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const { fields, inventory } = value as NodeMeta;
  return isTableOf(fields, isText) && isTableOf(inventory, isList);
}

const metadataSchema = z.object({
  meta: z
    .custom<Record<string, NodeMeta> | null>(
      (meta) => isTableOf(meta, isMeta),
      'each node should have "fields" of strings and an "inventory" of lists of strings',
    )
    .optional(),
  timers: z.record(z.string(), z.object({ timeout: z.number(), elapsed: z.number() })).nullish(),
});

const trailerSchema = z.object({
  mtime: z.int().min(0).max(MTIME_MAX).optional(),
  mapblocks: z
    .array(z.object({ pos: vectorSchema, metadata: metadataSchema.nullish() }))
    .nullable(),
});

export function emptyMapblock(pos: BlockPos, airId: number): Mapblock {
  const [param1, param2] = [new Uint8Array(MAPBLOCK_NODES), new Uint8Array(MAPBLOCK_NODES)];
  const ids = new Uint16Array(MAPBLOCK_NODES).fill(airId);
  return { pos, ids, param1, param2, meta: new Map(), timers: new Map() };
}

export function isAllAir({ ids, meta, timers }: Mapblock, airId: number): boolean {
  return meta.size + timers.size === 0 && ids.every((id) => id === airId);
}

function byIndex<T>(byKey: Record<string, T> | null | undefined): Map<number, T> {
  const values = new Map<number, T>();
  for (const key in byKey) {
    const [, x, y, z] = /^\((\d|1[0-5]), ?(\d|1[0-5]), ?(\d|1[0-5])\)$/.exec(key) ?? [];
    if (!x) throw new InputError(`${excerpt(key)} is not a position within a mapblock`);
    values.set(nodeIndex(+x, +y, +z), byKey[key]);
  }
  return values;
}

function byKey<T>(values: ReadonlyMap<number, T>): Record<string, T> | null {
  const pairs = [...values]
    .sort(([a], [b]) => a - b)
    .map(([index, value]) => [`(${formatPos(nodePos([0, 0, 0], index))})`, value]);
  return pairs.length > 0 ? Object.fromEntries(pairs) : null;
}

function versionOf(bytes: Uint8Array): number {
  if (bytes.length < HEADER_BYTES) throw new InputError('the file is cut short');
  const isZlib = (bytes[0] & 15) === 8 && ((bytes[0] << 8) | bytes[1]) % 31 === 0;
  return isZlib ? 3 : bytes[0];
}

function unpack(bytes: Uint8Array, version: number): [count: number, body: Uint8Array] {
  const found = versionOf(bytes);
  checkVersion(found);
  if (found !== version) {
    throw new InputError(`the chunk is version ${found}, but its manifest is version ${version}`);
  }
  if (version === 4)
    return [
      bytes[1],
      inflate(bytes.subarray(HEADER_BYTES), UNPACKED_BYTES_MAX, bytes[1] * MAPBLOCK_BYTES),
    ];
  const whole = inflate(bytes, UNPACKED_BYTES_MAX);
  return [whole[0] ?? 0, whole.subarray(1)];
}

function checkPositions(mapblocks: readonly Mapblock[], chunk: BlockPos): void {
  const seen = new Set<string>();
  for (const { pos } of mapblocks) {
    const name = formatPos(pos);
    if (seen.has(name)) throw new InputError(`mapblock ${name} is listed twice`);
    if (!samePos(chunkOfMapblock(pos), chunk)) {
      throw new InputError(`mapblock ${name} does not lie in chunk ${formatPos(chunk)}`);
    }
    seen.add(name);
  }
}

/** `version` is the manifest's, and `chunk` the position in the file's name. */
export function decodeChunk(bytes: Uint8Array, version: number, chunk: BlockPos): MapChunk {
  const [count, unpacked] = unpack(bytes, version);
  if (count > CHUNK_MAPBLOCKS) throw new InputError(`${count} mapblocks are more than a chunk has`);
  if (unpacked.length <= count * MAPBLOCK_BYTES) {
    throw new InputError(`the data is too short for ${count} mapblocks`);
  }
  const trailer = readJson(unpacked.subarray(count * MAPBLOCK_BYTES), trailerSchema);
  const entries = trailer.mapblocks ?? [];
  if (entries.length !== count) {
    throw new InputError(`it holds ${count} mapblocks, but lists ${entries.length}`);
  }
  // The ids are read in place, which needs an even address (and a little-endian machine).
  const { buffer, byteOffset } = unpacked.byteOffset % 2 ? new Uint8Array(unpacked) : unpacked;
  const start = (run: number): number => byteOffset + run * MAPBLOCK_NODES;
  const mapblocks = entries.map(({ pos, metadata }, index) => ({
    pos,
    ids: new Uint16Array(buffer, start(index * 2), MAPBLOCK_NODES),
    param1: new Uint8Array(buffer, start(count * 2 + index), MAPBLOCK_NODES),
    param2: new Uint8Array(buffer, start(count * 3 + index), MAPBLOCK_NODES),
    meta: byIndex(metadata?.meta),
    timers: byIndex(metadata?.timers),
  }));
  checkPositions(mapblocks, chunk);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  return { mtime: version === 4 ? header.getUint32(2, true) : (trailer.mtime ?? 0), mapblocks };
}

/** Always version 4. */
export function encodeChunk({ mtime, mapblocks }: MapChunk): Uint8Array {
  const sorted = [...mapblocks].sort(
    ({ pos: a }, { pos: b }) => a[2] - b[2] || a[0] - b[0] || a[1] - b[1],
  );
  const entries = sorted.map(({ pos, meta, timers }) => ({
    pos: toVector(pos),
    metadata: meta.size + timers.size ? { meta: byKey(meta), timers: byKey(timers) } : undefined,
  }));
  const body = Buffer.concat([
    ...sorted.map(({ ids }) => new Uint8Array(ids.buffer, ids.byteOffset, ids.byteLength)),
    ...sorted.map(({ param1 }) => param1),
    ...sorted.map(({ param2 }) => param2),
    encodeText(JSON.stringify({ mapblocks: entries, mtime })),
  ]);
  const header = Buffer.from([MODGEN_VERSION, sorted.length, 0, 0, 0, 0]);
  header.writeUInt32LE(mtime, 2);
  const file = Buffer.concat([header, deflate(body)]);
  // Past the reader's limits, the file could be written but never read again.
  if (body.length > sorted.length * MAPBLOCK_BYTES + MEBIBYTE) {
    decodeChunk(file, MODGEN_VERSION, chunkOfMapblock(sorted[0].pos));
  }
  return file;
}

/** Whether every id is below `limit`, two at a time: one that is not carries into its top bit. */
function allBelow(ids: Uint16Array, limit: number): boolean {
  if (ids.byteOffset % 4 !== 0) return false;
  const pairs = new Int32Array(ids.buffer, ids.byteOffset, MAPBLOCK_NODES / 2);
  const bias = ((0x8000 - Math.min(limit, 0x8000)) * 0x1_0001) | 0;
  let bits = 0;
  for (let index = 0; index < MAPBLOCK_NODES / 2; index += 2) {
    const first = pairs[index];
    const second = pairs[index + 1];
    bits |= first | (first + bias) | second | (second + bias);
  }
  return (bits & 0x8000_8000) === 0;
}

/** Throws if a node has an id that the manifest does not name. */
export function checkIds({ mapblocks }: MapChunk, names: readonly (string | undefined)[]): void {
  let firstUnnamed = 0;
  while (names[firstUnnamed] !== undefined) firstUnnamed++;
  for (const { pos, ids } of mapblocks) {
    if (allBelow(ids, firstUnnamed)) continue;
    const node = ids.findIndex((id) => names[id] === undefined);
    if (node < 0) continue;
    const place = formatPos(nodePos(pos, node));
    throw new InputError(`the node at ${place} has id ${ids[node]}, which the manifest lacks`);
  }
}
