import * as z from 'zod';
import type { Box } from '../../voxel/box.ts';
import { InputError } from '../../voxel/input-error.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import { checkShape, parseJson, writeJson } from '../json.ts';
import { excerpt } from '../text.ts';

export const MODGEN_VERSION = 4;
export const MANIFEST_FILE = 'manifest.json';
export const AIR_NODE = 'air';
export const MTIME_MAX = 0xffff_ffff;

const ID_MAX = 0xffff;

export interface MapManifest {
  version: number;
  uid: string;
  /** Seconds since 1970. */
  mtime: number;
  /** How many chunk files there are, and their bytes. */
  chunks: number;
  size: number;
  nextId: number;
  readonly ids: Map<string, number>;
  /** In map chunks. Written for others to read: real exports get it wrong. */
  bounds?: Box;
  /** Our own addition: the nodes that a converted structure filled. */
  region?: Box;
  /** Keys that other tools wrote. */
  readonly others: Readonly<Record<string, unknown>>;
}

const coordinate = z
  .int()
  .min(-(2 ** 20))
  .max(2 ** 20);

export const vectorSchema = z
  .object({ x: coordinate, y: coordinate, z: coordinate })
  .transform(({ x, y, z }): BlockPos => [x + 0, y + 0, z + 0]);

export function toVector([x, y, z]: BlockPos): object {
  return { x, y, z };
}

const boxSchema = z.object({ min: vectorSchema, max: vectorSchema });
const count = z.int().min(0).default(0);

const versionSchema = z.object({ version: z.int() });
const manifestSchema = z.looseObject({
  version: z.int(),
  uid: z.union([z.string(), z.number().transform(String)]).default(''),
  mtime: z.int().min(0).max(MTIME_MAX).default(0),
  chunks: count,
  size: count,
  next_id: count,
  // Luanti writes an empty table as null.
  node_mapping: z.record(z.string().min(1), z.int().min(0).max(ID_MAX)).nullable(),
  bounds: boxSchema.optional().catch(undefined),
  region: boxSchema.optional(),
});

export function checkVersion(version: number): void {
  if (version === 3 || version === MODGEN_VERSION) return;
  throw new InputError(`modgen version ${version} is not supported; versions 3 and 4 are`);
}

export function newManifest(uid: string): MapManifest {
  const counts = { mtime: 0, chunks: 0, size: 0, nextId: 0 };
  return { version: MODGEN_VERSION, uid, ...counts, ids: new Map(), others: {} };
}

export function readMapManifest(bytes: Uint8Array): MapManifest {
  const json = parseJson(bytes);
  // The version comes first, since older manifests have other keys.
  checkVersion(checkShape(json, versionSchema).version);
  const { version, uid, mtime, chunks, size, next_id, node_mapping, bounds, region, ...others } =
    checkShape(json, manifestSchema);
  const ids = new Map(Object.entries(node_mapping ?? {}));
  const names: string[] = [];
  for (const [name, id] of ids) {
    if (names[id] !== undefined) {
      throw new InputError(`${excerpt(names[id])} and ${excerpt(name)} share the node id ${id}`);
    }
    names[id] = name;
  }
  const nextId = Math.max(next_id, names.length);
  return { version, uid, mtime, chunks, size, nextId, ids, bounds, region, others };
}

export function writeMapManifest(manifest: MapManifest): Uint8Array {
  const { version, uid, mtime, chunks, size, nextId, ids, others } = manifest;
  const origin: Box = { min: [0, 0, 0], max: [0, 0, 0] };
  const [bounds, region] = [manifest.bounds ?? origin, manifest.region].map(
    (box) => box && { min: toVector(box.min), max: toVector(box.max) },
  );
  const mapping = { next_id: nextId, node_mapping: Object.fromEntries(ids) };
  return writeJson({ ...others, version, uid, mtime, chunks, size, bounds, region, ...mapping });
}

/** A node's id, which it is given if it has none. Ids are never reused, as old chunks hold them. */
export function idFor(manifest: MapManifest, name: string): number {
  let id = manifest.ids.get(name);
  if (id === undefined) {
    if (manifest.nextId > ID_MAX) throw new InputError('an export holds at most 65,536 node names');
    id = manifest.nextId++;
    manifest.ids.set(name, id);
  }
  return id;
}

/** By id, with holes. */
export function nodeNames({ ids }: MapManifest): (string | undefined)[] {
  const names: string[] = [];
  for (const [name, id] of ids) names[id] = name;
  return names;
}
