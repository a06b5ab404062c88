// A before-image: a CRC-32 of the rest, the schema, and gzip data that holds the length of an NBT
// header, that header, and two bytes for each cell of the box. States are stored by name.

import { SCHEMA } from '../../../formats/bundle/manifest.ts';
import { crc32 } from '../../../formats/checksum.ts';
import { gunzip, gzip } from '../../../formats/compression.ts';
import { readNbt, writeNbt } from '../../../formats/nbt/nbt.ts';
import { getTriple } from '../../../formats/template/template.ts';
import { formatState } from '../../../voxel/block-state.ts';
import { boxSize } from '../../../voxel/box.ts';
import { InputError } from '../../../voxel/input-error.ts';
import type { Registry } from '../../../voxel/registry.ts';
import { type Compound, getList, listTag } from '../../../voxel/tag.ts';
import { layoutOf, listCells, type Patch, patchToStructure } from './patch.ts';

function word(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

function wordAt(bytes: Uint8Array, offset: number): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset, true);
}

/** A before-image by name. Unlike a patch it needs no registry, so the IO worker can pack it. */
export interface StoredImage {
  readonly header: Compound;
  readonly cells: Uint16Array;
}

export function encodeImage(registry: Registry, image: Patch): StoredImage {
  const { palette, cells } = patchToStructure(registry, image);
  const header = {
    min: listTag('int', image.box.min),
    max: listTag('int', image.box.max),
    palette: listTag('string', palette.map(formatState)),
    holders: listTag('int', [...image.blockEntities.keys()]),
    blockEntities: listTag('compound', [...image.blockEntities.values()]),
  };
  return { header, cells };
}

export function packImage({ header, cells }: StoredImage): Uint8Array {
  const nbt = writeNbt(header);
  const body = Buffer.concat([word(nbt.length), nbt, new Uint8Array(cells.buffer)]);
  const checked = Buffer.concat([word(SCHEMA), gzip(body, 1)]);
  return Buffer.concat([word(crc32(checked)), checked]);
}

export function checkImage(bytes: Uint8Array | undefined): Uint8Array {
  if (!bytes) throw new InputError('the file is missing');
  if (bytes.length < 8 || wordAt(bytes, 0) !== crc32(bytes.subarray(4))) {
    throw new InputError('the file fails its checksum');
  }
  if (wordAt(bytes, 4) !== SCHEMA) throw new InputError(`only schema ${SCHEMA} is read`);
  return bytes;
}

export function unpackImage(bytes: Uint8Array): StoredImage {
  const body = gunzip(bytes.subarray(8));
  const cellsStart = 4 + wordAt(body, 0);
  const header = readNbt(body.subarray(4, cellsStart)).value;
  return { header, cells: new Uint16Array(new Uint8Array(body.subarray(cellsStart)).buffer) };
}

export function decodeImage(registry: Registry, { header, cells }: StoredImage): Patch {
  const box = { min: getTriple(header, 'min', 'int'), max: getTriple(header, 'max', 'int') };
  const names = getList(header, 'palette', 'string');
  const palette = Uint16Array.from(names, (name) => registry.state(name));
  const image = listCells(box, { cells, palette, layout: layoutOf(boxSize(box)) });
  const data = getList(header, 'blockEntities', 'compound');
  for (const [index, cell] of getList(header, 'holders', 'int').entries()) {
    image.blockEntities.set(cell, data[index]);
  }
  return image;
}
