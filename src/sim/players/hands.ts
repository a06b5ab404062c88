import type { StateId } from '../../voxel/block-state.ts';
import { IS_AIR, IS_LIQUID, REPLACEABLE } from '../../voxel/flags.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import type { Client } from './client.ts';
import { digProgress } from './dig-speed.ts';
import { restrictionOf } from './profile.ts';

/** What a client does to blocks. It aims at any cell that it is told to, however far or hidden. */
export class Hands {
  /** Why the client itself gave up, if it did. */
  refusal: string | undefined;
  private target: BlockPos | undefined;
  /** Undefined until the server was told that digging starts. */
  private progress: number | undefined;
  private sequence = 0;

  constructor(private readonly client: Client) {}

  get isDigging(): boolean {
    return this.target !== undefined;
  }

  /** Holds the button down until the block breaks. */
  dig(pos: BlockPos): void {
    this.release();
    this.refusal = undefined;
    this.target = pos;
    this.tick();
  }

  release(): void {
    const { target: pos, progress } = this;
    this.forget();
    if (!pos || progress === undefined) return;
    this.client.sendPacket({ kind: 'abort digging', pos, sequence: 0 });
  }

  /** Lets go without telling the server. */
  forget(): void {
    this.target = undefined;
    this.progress = undefined;
  }

  /** Sends a request that no digging led to, as a modified client can. */
  request(kind: 'start digging' | 'finish digging' | 'use', pos: BlockPos): void {
    this.client.sendPacket({ kind, pos, sequence: ++this.sequence });
  }

  place(pos: BlockPos, state: StateId): void {
    const { level } = this.client;
    this.client.sendPacket({ kind: 'place', pos, state, sequence: ++this.sequence });
    if (!(level.registry.flags[level.getBlock(...pos)] & REPLACEABLE)) return;
    level.predict(pos, state, this.sequence);
  }

  tick(): void {
    const { target, client } = this;
    if (!target) return;
    this.refusal = this.obstacle(target);
    if (this.refusal) {
      this.release();
      return;
    }
    client.simulation.observers.onClientDig?.(client, target);
    this.swing(target);
  }

  private swing(pos: BlockPos): void {
    const { level, gameMode, profile } = this.client;
    const step = digProgress(level.registry.blockOf(level.getBlock(...pos)), profile.tools);
    if (this.progress === undefined) {
      this.request('start digging', pos);
      this.progress = 0;
      if (gameMode !== 'creative' && step < 1) return;
    } else {
      // In single precision, as in the game, where ten tenths make one.
      this.progress = gameMode === 'creative' ? 1 : Math.fround(this.progress + step);
      if (this.progress < 1) return;
      this.request(gameMode === 'creative' ? 'start digging' : 'finish digging', pos);
    }
    level.predictBreak(pos, this.sequence);
    this.forget();
  }

  private obstacle([x, y, z]: BlockPos): string | undefined {
    const { level, gameMode, name } = this.client;
    const state = level.getBlock(x, y, z);
    const restriction = restrictionOf(this.client);
    if (restriction) return restriction;
    if (!level.chunkAt(x, z)) return `it is out of ${name}'s sight`;
    if (level.registry.flags[state] & (IS_AIR | IS_LIQUID)) return `${name} sees no block there`;
    if (!this.client.canBreak(x, y, z)) return `${name}'s client blocked the break`;
    const isUnbreakable = gameMode === 'survival' && level.registry.blockOf(state).hardness < 0;
    return isUnbreakable ? 'the block is unbreakable' : undefined;
  }
}
