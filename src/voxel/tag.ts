// NBT values in prismarine-nbt's shape. They are never changed in place, so worlds, journals and
// saves share them without copying.

/** What each tag type holds. A long is its high and low 32 bits. */
export interface TagValues {
  byte: number;
  short: number;
  int: number;
  long: readonly [number, number];
  float: number;
  double: number;
  string: string;
  byteArray: readonly number[];
  intArray: readonly number[];
  longArray: readonly (readonly [number, number])[];
  list: ListValue;
  compound: Compound;
}

export type TagType = keyof TagValues;

export type TagOf<T extends TagType> = { readonly type: T; readonly value: TagValues[T] };

export type Tag = { [T in TagType]: TagOf<T> }[TagType];

export type ListValue =
  | { [T in TagType]: { readonly type: T; readonly value: readonly TagValues[T][] } }[TagType]
  | { readonly type: 'end'; readonly value: readonly never[] };

/** The fields of a compound tag: a block entity's data, for one. */
export interface Compound {
  readonly [key: string]: Tag | undefined;
}

export function tag<T extends TagType>(type: T, value: TagValues[T]): TagOf<T> {
  return { type, value };
}

export function listTag<T extends TagType>(type: T, items: readonly TagValues[T][]): TagOf<'list'> {
  return { type: 'list', value: { type, value: items } as ListValue };
}
