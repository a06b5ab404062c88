// The states that have been judged, and which others are equal to them.

import { type Crash, DISK_STREAM } from '../../sim/index.ts';
import { install } from '../../voxel/install.ts';
import type { World } from '../world.ts';
import type { State } from './foresight.ts';
import { DiskOperations } from './survey.ts';

/** What a run made use of, of all that a fault left. */
export interface Used {
  /** The files whose contents it read. */
  readonly files: readonly string[];
  /** Where the disk's random stream stood at its end. */
  readonly drawn: number;
}

interface Noted {
  readonly kind: Crash;
  readonly step: number;
  /** How many operations had been begun. */
  readonly operations: number;
  readonly read: ReadonlySet<string>;
}

/** Follows what each crash of a run leaves. Make it before the server starts. */
export class Aftermaths {
  private readonly crashes: Noted[] = [];

  constructor(private readonly world: World) {
    const { disk } = world.simulation;
    const { all } = world.part(DiskOperations);
    install(disk, {
      onCrash: (kind) => {
        const step = world.history.length - 1;
        this.crashes.push({ kind, step, operations: all.length, read: disk.watchReads() });
      },
    });
  }

  /** Undefined if a later power loss showed what that crash left unsynced, which no state says. */
  usedAfter(isIt: (crash: Noted) => boolean): Used | undefined {
    const index = this.crashes.findIndex(isIt);
    if (index < 0 || this.crashes.slice(index + 1).some(({ kind }) => kind === 'power loss'))
      return undefined;
    const drawn = this.world.simulation.streams.drawn(DISK_STREAM);
    return { files: [...this.crashes[index].read], drawn };
  }
}

interface Entry<Result> {
  readonly state: State;
  readonly used: Used;
  readonly result: Result;
}

function isSame(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a === b || (!!a && !!b && Buffer.compare(a, b) === 0);
}

/** Runs are deterministic, so one that finds the same in all that it uses goes the same way. */
function covers({ state, used }: Entry<unknown>, other: State): boolean {
  const drewNothing = used.drawn === state.drawn;
  return (
    (drewNothing || state.drawn === other.drawn) &&
    used.files.every((path) => isSame(state.files.get(path), other.files.get(path)))
  );
}

export class Judged<Result> {
  private readonly entries = new Map<string, Entry<Result>[]>();

  add(state: State, used: Used, result: Result): void {
    this.entries.set(state.key, [...(this.entries.get(state.key) ?? []), { state, used, result }]);
  }

  find(state: State): Result | undefined {
    return this.entries.get(state.key)?.find((entry) => covers(entry, state))?.result;
  }
}
