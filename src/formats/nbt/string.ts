// NBT strings are a 16-bit length and Java's modified UTF-8. Nearly all are ASCII, which is copied.
import { MUtf8Decoder, MUtf8Encoder } from 'mutf-8';
import { InputError } from '../../voxel/input-error.ts';

const decoder = new MUtf8Decoder('mutf-8', { fatal: true, ignoreBOM: true });
const encoder = new MUtf8Encoder();

export function decodeString(bytes: Buffer, start: number, end: number): string {
  for (let index = start; index < end; index++) {
    if (bytes[index] > 0 && bytes[index] < 0x80) continue;
    try {
      return decoder.decode(bytes.subarray(start, end));
    } catch {
      throw new InputError(`the string at byte ${start} is not in Java's modified UTF-8`);
    }
  }
  return bytes.toString('latin1', start, end);
}

/** Without the two bytes that state it. */
export function stringLength(text: string): number {
  let length = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === 0 || code >= 0x80) length += code < 0x800 ? 1 : 2;
  }
  if (length > 0xffff) throw new InputError(`a string of ${length} bytes is too long for NBT`);
  return length;
}

/** Returns the offset after the string. */
export function writeString(text: string, bytes: Buffer, offset: number): number {
  const length = stringLength(text);
  const start = bytes.writeUInt16BE(length, offset);
  if (length !== text.length) bytes.set(encoder.encode(text), start);
  else for (let index = 0; index < length; index++) bytes[start + index] = text.charCodeAt(index);
  return start + length;
}
