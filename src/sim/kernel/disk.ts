// The disk of one machine. Every call is a numbered operation, which a fault can strike: the process
// dies just before it, it fails, the disk is full, a bit flips, or it is slow. A failed write leaves
// part of its data. An engine must survive all of these but the flipped bit, which it must notice.

import { type Disk, DiskError, type FileStatus, WORLD_FOLDER } from '../../port/disk.ts';
import type { Random } from '../../port/random.ts';
import type { Clock } from './clock.ts';
import { type Crash, DiskFaults, type Fault, type Operation } from './disk-faults.ts';
import { FileTree, type Listing } from './file-tree.ts';
import { cutShort, type Fates, flipBit, PowerLoss } from './power-loss.ts';
import type { Streams } from './random.ts';
import { Trace } from './trace.ts';

const SLOW_MICROS = 200_000;

/** The stream that decides what faults do. */
export const DISK_STREAM = 'disk';

/** Unwinds the stack from the disk operation at which the process died. */
export class ServerCrash extends Error {
  constructor(readonly kind: Crash) {
    super(`the server met a ${kind}`);
  }
}

/** Why a fault makes its operation fail, if it is of that kind. */
export function failureBy(fault: Fault | undefined): string | undefined {
  if (fault?.effect === 'error') return 'input/output error';
  return fault?.effect === 'full disk' ? 'no space left on device' : undefined;
}

function errorOf(fault: Fault | undefined, path: string): DiskError | undefined {
  const failure = failureBy(fault);
  return failure === undefined ? undefined : new DiskError(`${path}: ${failure}`);
}

export class SimulatedDisk implements Disk {
  readonly faults = new DiskFaults(() => this.random);
  readonly fates: Fates = {};
  /** Files that were corrupted on purpose, under every name that they have had since. */
  readonly damaged = new Set<string>();
  readonly editedFromOutside = new Set<string>();
  /** Told of each operation before it happens. */
  onOperation: ((operation: Operation, path: string) => void) | undefined;
  /** Told once that operation is in the trace, and before a fault can strike it. */
  onTraced: (() => void) | undefined;
  /** Told of a crash once the files are as it leaves them. */
  onCrash: ((kind: Crash) => void) | undefined;
  private readonly tree = new FileTree();
  private death: ServerCrash | undefined;

  constructor(
    private readonly trace: Trace,
    private readonly clock: Clock,
    private readonly streams: Streams,
  ) {
    this.tree.makeDirectory(WORLD_FOLDER);
    this.tree.syncAll();
  }

  private get random(): Random {
    return this.streams.get(DISK_STREAM);
  }

  read(path: string): Uint8Array | undefined {
    if (this.perform('read', path)?.effect === 'flipped bit') this.damage(path, flipBit);
    return this.tree.read(path);
  }

  write(path: string, bytes: Uint8Array): void {
    this.store('write', path, bytes, (stored) => this.tree.write(path, stored));
  }

  append(path: string, bytes: Uint8Array): void {
    this.store('append', path, bytes, (stored) => this.tree.append(path, stored));
  }

  writeAt(path: string, offset: number, bytes: Uint8Array): void {
    this.store('write', path, bytes, (stored) => this.tree.writeAt(path, offset, stored));
  }

  truncate(path: string, length: number): void {
    this.perform('truncate', path);
    this.tree.truncate(path, length);
  }

  sync(path: string): void {
    this.perform('sync', path);
    this.tree.sync(path);
  }

  rename(from: string, to: string): void {
    this.perform('rename', to);
    this.tree.rename(from, to);
    for (const path of [...this.damaged]) {
      if (`${path}/`.startsWith(`${from}/`)) this.damaged.add(to + path.slice(from.length));
    }
  }

  remove(path: string): void {
    this.perform('remove', path);
    this.tree.remove(path);
  }

  makeDirectory(path: string): void {
    this.perform('make directory', path);
    this.tree.makeDirectory(path);
  }

  exists(path: string): boolean {
    this.perform('look up', path);
    return this.tree.exists(path);
  }

  stat(path: string): FileStatus | undefined {
    this.perform('look up', path);
    return this.tree.stat(path);
  }

  list(path: string): string[] {
    this.perform('list', path);
    return this.tree.list(path);
  }

  /** Counts an operation. A crash is thrown, and any other fault that strikes it is returned. */
  attempt(operation: Operation, path: string): Fault | undefined {
    this.assertAlive();
    this.onOperation?.(operation, path);
    this.trace.event('disk', `${operation} ${path}`);
    this.onTraced?.();
    const fault = this.faults.strike(operation, path);
    if (!fault) return undefined;
    const { effect } = fault;
    this.trace.event('fault', effect);
    this.trace.reach(`disk fault: ${effect}`);
    if (effect === 'kill' || effect === 'power loss') this.die(effect);
    if (effect === 'slow') this.clock.micros += SLOW_MICROS;
    return fault;
  }

  /** As `attempt`, but an error is thrown too. */
  perform(operation: Operation, path: string): Fault | undefined {
    const fault = this.attempt(operation, path);
    const error = errorOf(fault, path);
    if (error) throw error;
    return fault;
  }

  /** Ends the process here. Every call throws again, until `crash`. */
  die(kind: Crash): never {
    this.death = new ServerCrash(kind);
    throw this.death;
  }

  /** Throws if a fault has killed the process, in case the code that met it caught that. */
  assertAlive(): void {
    if (this.death) throw this.death;
  }

  /** The process is gone. A power loss is returned, for what else is stored on this disk. */
  crash(kind: Crash): PowerLoss | undefined {
    this.trace.event('disk', kind);
    this.death = undefined;
    const loss = kind === 'kill' ? undefined : new PowerLoss(this.fates, this.random, this.trace);
    if (loss) this.tree.losePower(loss);
    this.onCrash?.(kind);
    return loss;
  }

  /** As `crash`, but it only tells what would be left, and changes nothing. */
  foresee(kind: Crash, random: Random, fates = this.fates): [Listing, PowerLoss?] {
    if (kind === 'kill') return [this.tree.listing()];
    const loss = new PowerLoss(fates, random, new Trace(this.clock, false));
    const tree = this.tree.copy();
    tree.losePower(loss);
    return [tree.listing(), loss];
  }

  /** The set fills with the files whose present contents anyone uses, from outside too. */
  watchReads(): ReadonlySet<string> {
    return this.tree.watchReads();
  }

  /** The operating system writes out all that it holds. */
  settle(): void {
    this.tree.syncAll();
  }

  /** The disk as someone outside the server uses it: no faults, and durable at once. */
  fromOutside<T>(use: (disk: Disk) => T): T {
    return this.tree.durably(use, (path) => this.editedFromOutside.add(path));
  }

  /** The path of every file. This is no disk operation. */
  paths(): string[] {
    return [...this.tree.paths()];
  }

  /** Corrupts a file on purpose, and notes that in `damaged`. Does nothing if there is none. */
  damage(path: string, change: (bytes: Uint8Array, random: Random) => Uint8Array): void {
    const bytes = this.tree.read(path);
    if (!bytes) return;
    this.trace.event('fault', `damage ${path}`);
    this.damaged.add(path);
    this.tree.overwrite(path, change(bytes, this.random));
  }

  private store(
    operation: 'write' | 'append',
    path: string,
    bytes: Uint8Array,
    put: (stored: Uint8Array) => void,
  ): void {
    const fault = this.attempt(operation, path);
    const error = errorOf(fault, path);
    const flips = fault?.effect === 'flipped bit';
    if (flips) this.damaged.add(path);
    const change = error ? cutShort : flipBit;
    put(error || flips ? change(bytes, this.random) : bytes);
    if (error) throw error;
  }
}
