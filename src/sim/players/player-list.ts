import { Refusal } from '../../port/refusal.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import type { Server } from '../server.ts';
import type { Chunk } from '../world/chunk.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { clickBlock, placeBlock } from './interaction.ts';
import type { Link } from './link.ts';
import type { PlayerObservers } from './observers.ts';
import type { BlockRequest, CellUpdate, ModPacket, ToClient } from './packets.ts';
import type { Profile } from './profile.ts';
import { ServerPlayer } from './server-player.ts';

export type { PlayerObservers, ServerPlayer };

const EXPLOSION_HEARD_WITHIN = 64;

function changesOf({ cells }: Chunk, keys: ReadonlySet<number>): ToClient {
  const updates: CellUpdate[] = [];
  for (const key of keys) {
    const pos = cells.cellPos(key);
    const state = cells.getBlock(pos[0], pos[1], pos[2]);
    updates.push({ pos, state, data: cells.blockEntities.get(key) });
  }
  return { kind: 'changes', cells: updates };
}

/** The players on one server, and its end of their connections. */
export class PlayerList {
  all: readonly ServerPlayer[] = [];

  constructor(private readonly server: Server) {}

  find(name: string): ServerPlayer | undefined {
    return this.all.find((player) => player.name === name);
  }

  join(profile: Profile, link: Link): void {
    const player = new ServerPlayer(this.server.level(profile.dimension), profile, link);
    this.all = [...this.all, player];
    player.enter(profile);
    this.server.hooks.onJoin?.(player);
  }

  /** What the player had sent and the server had not yet handled is lost. */
  leave(player: ServerPlayer): void {
    this.all = this.all.filter((other) => other !== player);
    player.view.close();
    this.server.hooks.onLeave?.(player);
  }

  /** Between ticks. */
  handlePackets(): void {
    for (const player of this.all) {
      const wire = player.link.toServer;
      for (let packet = wire.receive(); packet; packet = wire.receive()) {
        if (packet.kind === 'move') player.move(packet.position, packet.teleport);
        else if (packet.kind === 'mod') this.handleModPacket(player, packet);
        else this.handleRequest(player, packet);
      }
    }
  }

  broadcastChanges(level: ServerLevel): void {
    const { unsentChunks } = level;
    for (let chunk = unsentChunks.pop(); chunk; chunk = unsentChunks.pop()) {
      if (!chunk.unsent?.size) continue;
      const packet = changesOf(chunk, chunk.unsent);
      chunk.unsent.clear();
      for (const player of this.all) if (player.view.has(chunk)) player.sendPacket(packet);
    }
  }

  /** `cells` are those that the blast cleared: none when it keeps blocks. */
  sendExplosion(
    level: ServerLevel,
    centre: { x: number; y: number; z: number },
    cells: readonly BlockPos[],
  ): void {
    const listed = this.server.hooks.filterExplosionPacket?.(cells, level) ?? cells;
    for (const player of this.all) {
      const [x, y, z] = player.position;
      const distance = Math.hypot(x - centre.x, y - centre.y, z - centre.z);
      if (player.level !== level || distance >= EXPLOSION_HEARD_WITHIN) continue;
      player.sendPacket({ kind: 'explosion', cells: listed });
    }
  }

  /** The connection phase, after the levels. */
  tick(): void {
    for (const player of this.all) {
      player.view.sendReadyChunks();
      player.digging.tick();
      if (player.unacknowledged < 0) continue;
      player.sendPacket({ kind: 'acknowledge', sequence: player.unacknowledged });
      player.unacknowledged = -1;
      this.server.hooks.onAcknowledge?.(player);
    }
  }

  private handleModPacket(player: ServerPlayer, { channel, bytes }: ModPacket): void {
    try {
      this.server.hooks.onPacket?.(player, channel, bytes);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      player.refusal = error.message;
      this.server.simulation.log(`Refused ${channel} from ${player.name}: ${error.message}`);
    }
  }

  private handleRequest(player: ServerPlayer, request: BlockRequest): void {
    const { kind, pos, sequence } = request;
    const { observers, trace } = player.level;
    player.unacknowledged = Math.max(player.unacknowledged, sequence);
    observers.onBlockRequest?.(player, request);
    this.server.hooks.onBlockRequest?.(player, ...pos);
    if (!player.reaches(pos)) {
      trace.reach('a request is out of reach');
      player.refusal = `it is out of ${player.name}'s reach`;
    } else if (request.kind === 'place') placeBlock(player, pos, request.state);
    else if (kind === 'use') clickBlock(player, pos);
    else if (kind === 'start digging') player.digging.start(pos);
    else if (kind === 'finish digging') player.digging.finish(pos);
    else player.digging.abort();
  }
}
