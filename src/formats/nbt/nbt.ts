import type { Compound } from '../../voxel/tag.ts';
import { NbtReader } from './reader.ts';
import { NbtWriter } from './writer.ts';

/** Uncompressed big-endian NBT, whose root must close exactly at the end. */
export function readNbt(bytes: Uint8Array): { name: string; value: Compound } {
  const reader = new NbtReader(bytes);
  const name = reader.openRoot();
  const value = reader.compound();
  reader.closeRoot();
  return { name, value };
}

export function writeNbt(value: Compound, name = ''): Uint8Array {
  return new NbtWriter(name).fields(value).finish();
}
