import type { StateId } from '../../src/voxel/block-state.ts';
import type { Registry } from '../../src/voxel/registry.ts';
import { sameCompound } from '../../src/voxel/tag.ts';
import { type Cell, sameCell } from '../world/cells.ts';
import type { ExpectedCell, ExpectedCells } from '../world/structures/expected.ts';

/** Stands for a block that was right already, which no crash can take back. */
const NO_WRITE = 0;

/** What the job has done to the block in its present turn. */
interface Turn {
  readonly stamp: number;
  readonly before: Cell;
  /** The states that the job gave it, whatever they then became. */
  readonly states: StateId[];
  /** A neighbour's update has changed it since. */
  hasReacted: boolean;
}

export interface Fault {
  readonly what: string;
  readonly expected: Cell | undefined;
}

/** What has happened to one block of a placement. Each number is the stamp of the write that did it. */
export class BlockLedger {
  overwritten: number | undefined;
  /** It has held the target. */
  placed: number | undefined;
  /** The undo gave it back what it held. */
  restored: number | undefined;
  turn: Turn | undefined;
  /** What it held when the job first changed it. */
  private original: Cell | undefined;

  constructor(
    private readonly registry: Registry,
    private readonly expected: ExpectedCells,
    readonly target: ExpectedCell,
  ) {}

  noteWrite(stamp: number, before: Cell, state: StateId): void {
    if (this.turn) this.turn.states.push(state);
    else this.turn = { stamp, before, states: [state], hasReacted: false };
  }

  /** Forgets the writes after `stamp`. True if there were any. */
  rollBack(stamp: number): boolean {
    const { overwritten = NO_WRITE, placed = NO_WRITE, restored = NO_WRITE } = this;
    if (overwritten > stamp) this.overwritten = undefined;
    if (placed > stamp) this.placed = undefined;
    if (restored > stamp) this.restored = undefined;
    return Math.max(overwritten, placed, restored) > stamp;
  }

  /** After a turn of placing, or at any time when none is open. */
  reviewPlaced(now: Cell): void {
    const { turn, target } = this;
    const tookState = turn?.states.includes(target.state);
    // A write that failed and was taken back has overwritten nothing.
    if (
      turn &&
      this.overwritten === undefined &&
      (tookState || turn.hasReacted || !sameCell(turn.before, now))
    ) {
      this.overwritten = turn.stamp;
      this.original = turn.before;
      if (this.isTarget(turn.before)) this.placed = NO_WRITE;
    }
    if (
      turn &&
      tookState &&
      (!this.isSameBlock(now, target) || this.expected.holdsData(target, now.nbt))
    ) {
      this.placed ??= turn.stamp;
    } else if (this.overwritten === undefined && this.isTarget(now)) this.placed = NO_WRITE;
  }

  /** The same, of undoing. */
  reviewRestored(now: Cell): Fault | undefined {
    const { turn } = this;
    // No write shows when the job passed a block that was right already, so the target may count too.
    const isOriginal = this.holdsOriginal(now) || (this.placed === NO_WRITE && this.isTarget(now));
    if (!turn || sameCell(turn.before, now)) {
      if (isOriginal) this.restored ??= NO_WRITE;
      return undefined;
    }
    if (!isOriginal)
      return {
        what: 'the undo wrote the wrong block at',
        expected: this.toRestore() ?? turn.before,
      };
    if (this.restored) return { what: 'the undo restored twice', expected: turn.before };
    this.restored = turn.stamp;
    return undefined;
  }

  toRestore(): Cell | undefined {
    if (this.overwritten !== undefined) return this.original;
    return this.placed === NO_WRITE ? this.target : undefined;
  }

  private holdsOriginal(now: Cell): boolean {
    const { original, turn } = this;
    if (this.overwritten === undefined || !original) return false;
    if (!turn?.hasReacted || !turn.states.includes(original.state)) return sameCell(original, now);
    return !this.isSameBlock(now, original) || sameCompound(original.nbt, now.nbt);
  }

  private isSameBlock(a: Cell, b: Cell): boolean {
    return this.registry.blockIds[a.state] === this.registry.blockIds[b.state];
  }

  private isTarget({ state, nbt }: Cell): boolean {
    return state === this.target.state && this.expected.holdsData(this.target, nbt);
  }
}
