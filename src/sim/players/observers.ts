import type { Connection } from '../../port/client.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import type { Client } from './client.ts';
import type { BlockRequest, ModPacket, ToClient } from './packets.ts';
import type { ServerPlayer } from './server-player.ts';

export interface PlayerObservers {
  onPacketSent(player: ServerPlayer, packet: ToClient): void;
  /** Before the server looks at it. */
  onBlockRequest(player: ServerPlayer, request: BlockRequest): void;
  /** An engine refused to let the player dig or break that cell. */
  onBreakDenied(player: ServerPlayer, pos: BlockPos): void;
  /** A client's mods let it dig at that cell in this tick. */
  onClientDig(client: Client, pos: BlockPos): void;
  /** A client's mods have taken a packet without refusing it. */
  onModPacket(client: Client, packet: ModPacket, connection: Connection): void;
}
