import { hash } from 'node:crypto';
import { crc32 as zlibCrc32 } from 'node:zlib';

/** In lowercase hexadecimal. */
export function sha256(bytes: Uint8Array): string {
  return hash('sha256', bytes);
}

/** Unsigned. Pass an earlier result as `running` to continue it. */
export function crc32(bytes: Uint8Array, running = 0): number {
  return zlibCrc32(bytes, running);
}
