// The game's own packets are values. Only a mod's packets are bytes.

import type { Rights } from '../../port/player.ts';
import type { StateId } from '../../voxel/block-state.ts';
import { type BlockPos, formatPos, type Vec3 } from '../../voxel/pos.ts';
import type { Compound } from '../../voxel/tag.ts';
import type { ChunkCells } from '../world/chunk-cells.ts';

export interface ModPacket {
  readonly kind: 'mod';
  readonly channel: string;
  readonly bytes: Uint8Array;
}

export interface CellUpdate {
  readonly pos: BlockPos;
  readonly state: StateId;
  readonly data: Compound | undefined;
}

export type ToClient =
  | ModPacket
  /** At login, at respawn and on entering a dimension. The client starts an empty world. */
  | { readonly kind: 'enter'; readonly dimension: string }
  | ({ readonly kind: 'rights' } & Rights)
  | { readonly kind: 'teleport'; readonly position: Vec3; readonly teleport: number }
  | { readonly kind: 'chunk'; readonly cells: ChunkCells }
  | { readonly kind: 'forget chunk'; readonly x: number; readonly z: number }
  | { readonly kind: 'changes'; readonly cells: readonly CellUpdate[] }
  | ({ readonly kind: 'block' } & CellUpdate)
  | { readonly kind: 'explosion'; readonly cells: readonly BlockPos[] }
  | { readonly kind: 'acknowledge'; readonly sequence: number };

interface Sequenced {
  readonly pos: BlockPos;
  readonly sequence: number;
}

export type BlockRequest =
  | ({ readonly kind: 'start digging' | 'abort digging' | 'finish digging' } & Sequenced)
  | ({ readonly kind: 'place'; readonly state: StateId } & Sequenced)
  | ({ readonly kind: 'use' } & Sequenced);

export type ToServer =
  | ModPacket
  | BlockRequest
  /** `teleport` is the last one that the client knows of. */
  | { readonly kind: 'move'; readonly position: Vec3; readonly teleport: number };

/** For the trace. Undefined for those that come in floods. */
export function describePacket(packet: ToClient | ToServer): string | undefined {
  if (packet.kind === 'mod') return `${packet.channel}, ${packet.bytes.length} bytes`;
  if ('pos' in packet) return `${packet.kind} ${formatPos(packet.pos)}`;
  if (packet.kind === 'acknowledge') return `acknowledge ${packet.sequence}`;
  if (packet.kind === 'enter') return `enter ${packet.dimension}`;
  if (packet.kind === 'rights') return `${packet.gameMode}, level ${packet.permissionLevel}`;
  if (packet.kind === 'teleport') return `teleport to ${formatPos(packet.position)}`;
  return packet.kind === 'explosion' ? `explosion of ${packet.cells.length} cells` : undefined;
}
