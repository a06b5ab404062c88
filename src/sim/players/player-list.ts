import type { GameMode, Player } from '../../port/player.ts';
import type { Vec3 } from '../../voxel/pos.ts';
import type { Server } from '../server.ts';
import { TICKET_ENTITY_TICKING } from '../world/chunk-map.ts';
import type { ServerLevel } from '../world/server-level.ts';

export interface PlayerObservers {
  onJoin(player: ServerPlayer): void;
}

/** What is kept of a player between connections. */
export interface Profile {
  readonly name: string;
  dimension: string;
  position: Vec3;
  gameMode: GameMode;
  permissionLevel: number;
  readonly inventory: string[];
}

export class ServerPlayer implements Player {
  readonly name: string;
  readonly position: Vec3;
  readonly gameMode: GameMode;
  readonly permissionLevel: number;
  readonly inventory: string[];

  constructor(
    readonly level: ServerLevel,
    profile: Profile,
  ) {
    this.name = profile.name;
    this.position = profile.position;
    this.gameMode = profile.gameMode;
    this.permissionLevel = profile.permissionLevel;
    this.inventory = profile.inventory;
  }

  give(item: string): void {
    this.inventory.push(item);
  }
}

export class PlayerList {
  all: ServerPlayer[] = [];

  constructor(private readonly server: Server) {}

  find(name: string): ServerPlayer | undefined {
    return this.all.find((player) => player.name === name);
  }

  join(profile: Profile): void {
    const player = new ServerPlayer(this.server.level(profile.dimension), profile);
    this.all = [...this.all.filter(({ name }) => name !== profile.name), player];
    const [x, , z] = profile.position.map(Math.floor);
    player.level.chunks.addTicket(x >> 4, z >> 4, TICKET_ENTITY_TICKING + 1);
    player.level.chunks.loadWanted();
    this.server.hooks.onJoin?.(player);
  }

  /** Between ticks. */
  handlePackets(): void {}

  broadcastChanges(_level: ServerLevel): void {}

  /** The connection phase, after the levels. */
  tick(): void {}
}
