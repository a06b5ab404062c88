import { UPDATE_ALL } from '../../port/level.ts';
import { IS_AIR, IS_LIQUID } from '../../voxel/flags.ts';
import { type BlockPos, samePos } from '../../voxel/pos.ts';
import { canHarvest, digProgress } from './dig-speed.ts';
import type { ServerPlayer } from './server-player.ts';

/** The server believes a client that says it is done, once this much of the time has gone by. */
const PROGRESS_TRUSTED = 0.7;

interface Dig {
  readonly pos: BlockPos;
  readonly startTick: number;
}

/** The server's side of one player's mining. As in the game, it outlasts a change of dimension. */
export class Digging {
  private current: Dig | undefined;
  /** The client finished too early, so the server goes on by itself. */
  private delayed: Dig | undefined;

  constructor(private readonly player: ServerPlayer) {}

  get isFinishing(): boolean {
    return this.delayed !== undefined;
  }

  start(pos: BlockPos): void {
    if (!this.allows('allowDig', pos)) return;
    const dig = { pos, startTick: this.player.level.server.simulation.clock.tick };
    if (this.player.gameMode === 'creative' || this.progress(dig) >= 1) this.breakBlock(pos);
    else this.current = dig;
  }

  abort(): void {
    this.current = undefined;
  }

  finish(pos: BlockPos): void {
    const dig = this.current;
    this.current = undefined;
    if (!this.allows('allowDig', pos) || !dig || !samePos(dig.pos, pos)) return;
    if (this.progress(dig) >= PROGRESS_TRUSTED) this.breakBlock(pos);
    else this.delayed ??= dig;
  }

  forget(): void {
    this.current = undefined;
    this.delayed = undefined;
  }

  tick(): void {
    const dig = this.delayed;
    if (!dig) return;
    const progress = this.progress(dig);
    if (progress > 0 && progress < 1) return;
    this.delayed = undefined;
    if (progress === 0) return;
    this.player.level.trace.reach('the server finishes a dig by itself');
    this.breakBlock(dig.pos);
  }

  /** The game's own way to remove a block for a player, which area tools call too. */
  breakBlock(pos: BlockPos): void {
    const { player } = this;
    const { level, gameMode } = player;
    const state = level.getBlock(...pos);
    if (level.registry.flags[state] & (IS_AIR | IS_LIQUID)) return;
    if (!this.allows('allowBreak', pos)) return;
    const drops =
      gameMode === 'survival' && canHarvest(level.registry.blockOf(state), player.profile.tools);
    player.act({ kind: 'break', pos }, () => {
      const removed = level.setBlock(...pos, level.remainsOf(state), UPDATE_ALL);
      if (removed && drops) level.dropResources(...pos, state);
    });
  }

  /** 0 where there is nothing that could ever break. */
  private progress({ pos, startTick }: Dig): number {
    const { level, profile } = this.player;
    const state = level.getBlock(...pos);
    if (level.registry.flags[state] & (IS_AIR | IS_LIQUID)) return 0;
    const ticks = level.server.simulation.clock.tick - startTick + 1;
    return digProgress(level.registry.blockOf(state), profile.tools) * ticks;
  }

  private allows(hook: 'allowDig' | 'allowBreak', pos: BlockPos): boolean {
    const { player } = this;
    const { server, observers } = player.level;
    if (server.hooks[hook]?.(player, ...pos) !== false) return player.mayBuild();
    player.refusal = 'the server denied the break';
    observers.onBreakDenied?.(player, pos);
    return false;
  }
}
