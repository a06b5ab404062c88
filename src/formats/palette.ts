// Lists of {Name, Properties}: the palettes of templates, litematics and chunk sections.

import { type BlockState, parseState, withNamespace } from '../voxel/block-state.ts';
import { InputError } from '../voxel/input-error.ts';
import { checkPaletteLength } from '../voxel/structure.ts';
import { setOwn } from '../voxel/tag.ts';
import type { NbtReader } from './nbt/reader.ts';
import type { NbtWriter } from './nbt/writer.ts';
import { excerpt } from './text.ts';

/** A state that a file spells as one string, which an error must be able to quote on one line. */
export function parseStoredState(text: string): BlockState {
  if (text.length < 1000 && !/\p{Cc}/u.test(text)) return parseState(text);
  throw new InputError(`${excerpt(text)} is not a block`);
}

function readState(reader: NbtReader, index: number): BlockState {
  let name: string | undefined;
  const properties: Record<string, string> = {};
  while (reader.nextField()) {
    reader.charge(1);
    if (reader.key === 'Name') name = reader.expect('string').string();
    else if (reader.key === 'Properties') {
      reader.expect('compound');
      while (reader.nextField()) {
        const value = reader.expect('string').string();
        reader.charge(1 + (reader.key.length + value.length) / 64);
        setOwn(properties, reader.key, value);
      }
    } else reader.skip();
  }
  if (name === undefined) throw new InputError(`palette entry ${index} has no "Name"`);
  reader.charge(name.length / 64);
  return { name: withNamespace(name), properties };
}

/** Reads the list at the cursor. */
export function readPalette(reader: NbtReader): BlockState[] {
  const length = reader.list('compound');
  checkPaletteLength(length);
  const palette: BlockState[] = [];
  for (let index = 0; index < length; index++) palette.push(readState(reader, index));
  return palette;
}

export function writePalette(writer: NbtWriter, palette: readonly BlockState[]): void {
  writer.list('compound', palette.length);
  for (const { name, properties } of palette) {
    const keys = Object.keys(properties);
    if (keys.length > 0) {
      writer.key('compound', 'Properties');
      for (const key of keys) writer.key('string', key).string(properties[key]);
      writer.end();
    }
    writer.key('string', 'Name').string(name).end();
  }
}
