import type { BlockState } from '../../voxel/block-state.ts';
import { type Compound, missingKey, type TagType, wrongType } from '../../voxel/tag.ts';
import { readPalette } from '../palette.ts';
import { NbtReader, type WireType } from './reader.ts';

interface Field {
  readonly type: WireType;
  /** Of its type byte. */
  readonly start: number;
  /** Of its value. */
  readonly offset: number;
}

/** A compound whose fields are found but not decoded, so large arrays stay in the file's bytes. */
export class NbtView {
  private readonly reader: NbtReader;
  private readonly fields = new Map<string, Field>();

  /** Passes over the compound at the reader's cursor. */
  private constructor(reader: NbtReader) {
    this.reader = reader;
    for (let start = reader.offset; reader.nextField(); start = reader.offset) {
      this.fields.set(reader.key, { type: reader.type, start, offset: reader.offset });
      reader.charge(2);
      reader.skip();
    }
  }

  static of(nbt: Uint8Array): NbtView {
    const reader = new NbtReader(nbt);
    reader.openRoot();
    const root = new NbtView(reader);
    reader.closeRoot();
    return root;
  }

  keys(): string[] {
    return [...this.fields.keys()];
  }

  has(key: string, type?: TagType): boolean {
    return type ? this.fields.get(key)?.type === type : this.fields.has(key);
  }

  /** A byte, short or int. Writers differ in which they use. */
  int(key: string): number {
    const { view } = this.reader;
    if (this.has(key, 'byte')) return view.getInt8(this.seek(key, 'byte').offset);
    if (this.has(key, 'short')) return view.getInt16(this.seek(key, 'short').offset);
    return this.seek(key, 'int').int();
  }

  string(key: string): string {
    return this.seek(key, 'string').string();
  }

  view(key: string): NbtView {
    return new NbtView(this.seek(key, 'compound'));
  }

  /** A list of compounds. A missing list is empty. */
  views(key: string): NbtView[] {
    return this.items(key, () => new NbtView(this.reader));
  }

  /** A list of compounds, decoded. A missing list is empty. */
  compounds(key: string): Compound[] {
    return this.items(key, () => this.reader.compound());
  }

  palette(key: string): BlockState[] {
    return readPalette(this.seek(key, 'list'));
  }

  /** An array's own bytes. */
  bytes(key: string, type: 'byteArray' | 'longArray'): Uint8Array {
    const reader = this.seek(key, type);
    const start = reader.take(reader.length() * (type === 'longArray' ? 8 : 1));
    return reader.bytes.subarray(start, reader.offset);
  }

  /** Decodes all the other fields. */
  except(...keys: string[]): Compound {
    const entries = [...this.fields].flatMap(([key, { type, start }]) =>
      keys.includes(key) ? [] : Object.entries(this.seek(key, type).field(start)),
    );
    return Object.fromEntries(entries);
  }

  private items<T>(key: string, read: () => T): T[] {
    if (!this.has(key)) return [];
    const length = this.seek(key, 'list').list('compound');
    this.reader.charge(length * 2);
    return Array.from({ length }, read);
  }

  private seek(key: string, type: WireType): NbtReader {
    const field = this.fields.get(key) ?? missingKey(key);
    if (field.type !== type) throw wrongType(key, type, field.type);
    this.reader.key = key;
    this.reader.type = type;
    this.reader.offset = field.offset;
    return this.reader;
  }
}
