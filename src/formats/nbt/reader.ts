import { InputError } from '../../voxel/input-error.ts';
import { type Compound, type TagType, wrongType } from '../../voxel/tag.ts';
import { MEBIBYTE } from '../compression.ts';
import { decodeCompound } from './codec.ts';
import { decodeString } from './string.ts';

/** In the order of their ids. */
export const TAG_TYPES = [
  'end',
  'byte',
  'short',
  'int',
  'long',
  'float',
  'double',
  'byteArray',
  'string',
  'list',
  'compound',
  'intArray',
  'longArray',
] as const;

export type WireType = (typeof TAG_TYPES)[number];

/** The game's own limit. */
export const DEPTH_MAX = 512;
/** How much memory one file's tags may take once they are values. */
export const TAG_BYTES_MAX = 128 * MEBIBYTE;
/** What a tag and its place in a compound or list take in memory, roughly. */
export const BYTES_PER_TAG = 80;
/** Enough for the `blocks` list of the largest template. */
const TAGS_PASSED_MAX = 30_000_000;

const STRING = 8;
const LIST = 9;
const COMPOUND = 10;
/** By type id: the bytes of a number, or of an array's element. */
const WIDTHS = [0, 1, 2, 4, 8, 4, 8, 1, 0, 0, 0, 4, 8];

export function tooManyTags(): InputError {
  return new InputError('the NBT data is over the limit of 128 MiB in memory');
}

/**
 * A cursor over uncompressed Java NBT. It checks every length and depth before anything is
 * allocated, so that formats can read their bulk data straight into typed arrays.
 */
export class NbtReader {
  readonly bytes: Buffer;
  readonly view: DataView;
  offset = 0;
  /** Of the field that `nextField` has just entered. */
  key = '';
  type: WireType = 'end';
  private tagsPassed = 0;
  private bytesPassed = 0;
  private bytesKept = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Enters the root compound and returns its name. */
  openRoot(): string {
    const { bytes } = this;
    if (bytes.length === 0) throw new InputError('the file is empty');
    if (isBedrock(bytes)) {
      throw new InputError('little-endian Bedrock Edition NBT; only Java Edition files are read');
    }
    if (bytes[0] !== COMPOUND) throw new InputError('not NBT: it does not start with a compound');
    this.offset = 1;
    return this.string();
  }

  closeRoot(): void {
    const left = this.bytes.length - this.offset;
    if (left > 0) throw new InputError(`${left} stray bytes follow the end of the NBT data`);
  }

  /** Moves to the value of the compound's next field, or past its end. */
  nextField(): boolean {
    const id = this.typeId();
    if (id === 0) return false;
    this.type = TAG_TYPES[id];
    this.key = this.string();
    this.tagsPassed++;
    return true;
  }

  /** Requires the current field to be of this type. */
  expect(type: TagType): this {
    if (this.type !== type) throw wrongType(this.key, type, this.type);
    return this;
  }

  /** Passes `length` bytes and returns where they start. */
  take(length: number): number {
    const start = this.offset;
    if (length > this.bytes.length - start) {
      throw new InputError(`the NBT data is cut short: ${length} bytes are due at byte ${start}`);
    }
    this.offset = start + length;
    return start;
  }

  int(): number {
    return this.view.getInt32(this.take(4));
  }

  string(): string {
    const start = this.take(this.view.getUint16(this.take(2)));
    return decodeString(this.bytes, start, this.offset);
  }

  /** A list's or array's length, which the bytes left must be able to hold. */
  length(): number {
    const length = this.int();
    if (length < 0 || length > this.bytes.length - this.offset) {
      const cause = length < 0 ? 'damaged' : 'cut short';
      throw new InputError(`the NBT data is ${cause}: ${length} items at byte ${this.offset}`);
    }
    return length;
  }

  /** Enters a list of `type` and returns its length. */
  list(type: TagType): number {
    const found = TAG_TYPES[this.typeId()];
    const length = this.length();
    if (length > 0 && found !== type) {
      throw wrongType(this.key, `list of ${type}`, `list of ${found}`);
    }
    return length;
  }

  /** The current field, as a list of three ints. */
  triple(): [number, number, number] {
    const length = this.expect('list').list('int');
    if (length !== 3) throw new InputError(`"${this.key}" should hold 3 numbers, not ${length}`);
    return [this.int(), this.int(), this.int()];
  }

  /** Decodes the compound at the cursor. */
  compound(): Compound {
    const start = this.offset;
    this.keep(COMPOUND);
    return decodeCompound(this.bytes, start).value;
  }

  /** Decodes the current field, which began at `start`, as a compound that holds only it. */
  field(start: number): Compound {
    this.keep(TAG_TYPES.indexOf(this.type));
    return decodeCompound(Buffer.concat([this.bytes.subarray(start, this.offset), END]), 0).value;
  }

  skip(type: WireType = this.type): void {
    this.pass(TAG_TYPES.indexOf(type), 1);
  }

  /** Counts values that a format builds by itself against the memory limit. */
  charge(tags: number): void {
    this.bytesKept += tags * BYTES_PER_TAG;
    if (this.bytesKept > TAG_BYTES_MAX) throw tooManyTags();
  }

  private keep(id: number): void {
    const { tagsPassed, bytesPassed } = this;
    this.pass(id, 1);
    this.bytesKept += this.bytesPassed - bytesPassed;
    this.charge(this.tagsPassed - tagsPassed + 1);
  }

  private typeId(): number {
    const id = this.bytes[this.take(1)];
    if (id >= TAG_TYPES.length) {
      throw new InputError(`the NBT data is damaged: tag type ${id} at byte ${this.offset - 1}`);
    }
    return id;
  }

  private passNumbers(count: number, width: number): void {
    this.take(count * width);
    // Numbers become array slots; a long is an array of its own.
    this.bytesPassed += count * (width === 8 ? BYTES_PER_TAG : 12);
  }

  private pass(id: number, depth: number): void {
    if (id < 7) this.take(WIDTHS[id]);
    else if (id === STRING) {
      const length = this.view.getUint16(this.take(2));
      this.take(length);
      this.bytesPassed += length;
    } else if (id !== LIST && id !== COMPOUND) this.passNumbers(this.length(), WIDTHS[id]);
    else if (depth > DEPTH_MAX) throw new InputError(`NBT is nested over ${DEPTH_MAX} deep`);
    else if (id === COMPOUND) {
      for (let field = this.typeId(); field !== 0; field = this.typeId()) {
        if (++this.tagsPassed > TAGS_PASSED_MAX) throw tooManyTags();
        this.pass(STRING, depth);
        this.pass(field, depth + 1);
      }
    } else this.passList(depth);
  }

  private passList(depth: number): void {
    const item = this.typeId();
    const length = this.length();
    if (item === 0 && length > 0) {
      throw new InputError(`the NBT data is damaged: a list without a type at byte ${this.offset}`);
    }
    if (item < 7) this.passNumbers(length, WIDTHS[item]);
    else {
      this.tagsPassed += length;
      if (this.tagsPassed > TAGS_PASSED_MAX) throw tooManyTags();
      for (let index = 0; index < length; index++) this.pass(item, depth + 1);
    }
  }
}

const END = new Uint8Array(1);

/** An unnamed root whose first key has a little-endian length, or a `level.dat` header. */
function isBedrock(bytes: Buffer): boolean {
  if (bytes.length < 12) return false;
  if (bytes.readUInt32LE(4) === bytes.length - 8 && bytes[8] === COMPOUND) return true;
  const unnamed = bytes[0] === COMPOUND && bytes[1] === 0 && bytes[2] === 0;
  return unnamed && bytes[4] > 0 && bytes[5] === 0;
}
