// The `landmark_protection` packet. docs/protection.md gives its layout.

import { Refusal } from '../../../port/refusal.ts';
import { withNamespace } from '../../../voxel/block-state.ts';
import type { Columns } from '../../../voxel/box.ts';
import { WORLD_BORDER } from '../../../voxel/pos.ts';
import { AREAS_MAX, checkIndexLimits } from './column-set.ts';

export const SNAPSHOT_CHANNEL = 'isekaiexpansion:landmark_protection';
export const REQUEST_CHANNEL = 'isekaiexpansion:landmark_protection_request';

const PROTOCOL = 1;
const AREA_BYTES = 16;
const VAR_INT_BYTES_MAX = 5;
const IDENTIFIER = /^(?:[a-z0-9_.-]+:)?[a-z0-9_./-]+$/;

export interface Snapshot {
  readonly dimension: string;
  /** Whether the server takes the player for a creative operator. */
  readonly editor: boolean;
  readonly areas: readonly Columns[];
}

function varInt(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varInt(value >>> 7)];
}

export function encodeSnapshot({ dimension, editor, areas }: Snapshot): Uint8Array {
  const name = Buffer.from(dimension);
  const head = [PROTOCOL, ...varInt(name.length), ...name, Number(editor), ...varInt(areas.length)];
  const bytes = Buffer.alloc(head.length + areas.length * AREA_BYTES);
  bytes.set(head);
  let offset = head.length;
  for (const { minX, minZ, maxX, maxZ } of areas) {
    for (const bound of [minX, minZ, maxX, maxZ]) offset = bytes.writeInt32BE(bound, offset);
  }
  return bytes;
}

class PacketReader {
  constructor(private rest: Buffer) {}

  get isDone(): boolean {
    return this.rest.length === 0;
  }

  take(count: number): Buffer {
    if (count > this.rest.length) throw new Refusal('the packet ends too early');
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  /** Unsigned, so that a negative number is one that is far too large. */
  varInt(): number {
    let value = 0;
    for (let index = 0; index < VAR_INT_BYTES_MAX; index++) {
      const [byte] = this.take(1);
      value += (byte & 0x7f) * 0x80 ** index;
      if (byte < 0x80) return value;
    }
    throw new Refusal('a VarInt is too long');
  }
}

function readArea(reader: PacketReader): Columns {
  const bytes = reader.take(AREA_BYTES);
  const bounds = [0, 4, 8, 12].map((offset) => bytes.readInt32BE(offset));
  const [minX, minZ, maxX, maxZ] = bounds;
  if (bounds.some((bound) => Math.abs(bound) > WORLD_BORDER)) {
    throw new Refusal('an area is past the world border');
  }
  if (minX > maxX || minZ > maxZ) throw new Refusal("an area's bounds are reversed");
  return { minX, minZ, maxX, maxZ };
}

export function decodeSnapshot(bytes: Uint8Array): Snapshot {
  const reader = new PacketReader(Buffer.from(bytes));
  const protocol = reader.varInt();
  if (protocol !== PROTOCOL) throw new Refusal(`protocol ${protocol} is unknown`);
  const dimension = reader.take(reader.varInt()).toString();
  if (!IDENTIFIER.test(dimension)) throw new Refusal('the dimension is not an identifier');
  const [editor] = reader.take(1);
  if (editor > 1) throw new Refusal('the editor flag is not a boolean');
  const count = reader.varInt();
  if (count > AREAS_MAX) throw new Refusal(`the packet counts ${count} areas`);
  const areas = Array.from({ length: count }, () => readArea(reader));
  if (!reader.isDone) throw new Refusal('the packet has trailing bytes');
  checkIndexLimits(areas);
  return { dimension: withNamespace(dimension), editor: editor === 1, areas };
}
