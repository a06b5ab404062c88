import type { Compound, TagType } from '../../voxel/tag.ts';
import { encodeFields, sizeOfFields } from './codec.ts';
import { TAG_TYPES } from './reader.ts';
import { writeString } from './string.ts';

/** Writes Java NBT field by field, so that bulk data never becomes tag values. */
export class NbtWriter {
  bytes: Buffer;
  offset = 0;

  /** Opens the root compound. */
  constructor(name = '', capacity = 1024) {
    this.bytes = Buffer.allocUnsafe(capacity);
    this.key('compound', name);
  }

  /** Makes room for `length` more bytes. `bytes` may then be a new buffer. */
  reserve(length: number): void {
    if (this.offset + length <= this.bytes.length) return;
    const grown = Buffer.allocUnsafe(Math.max(this.offset + length, this.bytes.length * 2));
    this.bytes.copy(grown, 0, 0, this.offset);
    this.bytes = grown;
  }

  key(type: TagType, name: string): this {
    return this.byte(TAG_TYPES.indexOf(type)).string(name);
  }

  /** Opens a list, whose items follow without keys. */
  list(type: TagType, length: number): this {
    return this.byte(length === 0 ? 0 : TAG_TYPES.indexOf(type)).int(length);
  }

  triple(name: string, [x, y, z]: readonly number[]): this {
    return this.key('list', name).list('int', 3).int(x).int(y).int(z);
  }

  byte(value: number): this {
    this.reserve(1);
    this.bytes[this.offset++] = value;
    return this;
  }

  int(value: number): this {
    this.reserve(4);
    this.offset = this.bytes.writeInt32BE(value, this.offset);
    return this;
  }

  string(text: string): this {
    this.reserve(2 + text.length * 3);
    this.offset = writeString(text, this.bytes, this.offset);
    return this;
  }

  raw(bytes: Uint8Array): this {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.offset);
    this.offset += bytes.length;
    return this;
  }

  /** Adds these fields to the open compound. */
  fields(compound: Compound): this {
    this.reserve(sizeOfFields(compound));
    this.offset = encodeFields(compound, this.bytes, this.offset);
    return this;
  }

  /** Closes the open compound. */
  end(): this {
    return this.byte(0);
  }

  /** Closes the root. */
  finish(): Uint8Array {
    this.end();
    return this.bytes.subarray(0, this.offset);
  }
}
