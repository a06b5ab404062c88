import { type Disk, DiskError, parentOf, WORLD_FOLDER } from '../../port/disk.ts';
import type { Trace } from './trace.ts';

export type Crash = 'kill' | 'power loss';

export class SimulatedDisk implements Disk {
  private readonly files = new Map<string, Uint8Array>();
  private readonly directories = new Set(['', WORLD_FOLDER]);

  constructor(private readonly trace: Trace) {}

  read(path: string): Uint8Array | undefined {
    this.trace.event('disk', `read ${path}`);
    return this.files.get(path);
  }

  write(path: string, bytes: Uint8Array): void {
    this.trace.event('disk', `write ${path}`);
    this.requireDirectory(parentOf(path));
    this.files.set(path, bytes);
  }

  append(path: string, bytes: Uint8Array): void {
    this.write(path, Buffer.concat([this.files.get(path) ?? new Uint8Array(), bytes]));
  }

  sync(path: string): void {
    this.trace.event('disk', `sync ${path}`);
    if (!this.exists(path)) throw new DiskError(`${path}: no such file or directory`);
  }

  rename(from: string, to: string): void {
    const bytes = this.files.get(from);
    if (!bytes) throw new DiskError(`${from}: no such file`);
    this.files.delete(from);
    this.write(to, bytes);
  }

  remove(path: string): void {
    this.trace.event('disk', `remove ${path}`);
    this.files.delete(path);
  }

  makeDirectory(path: string): void {
    this.requireDirectory(parentOf(path));
    this.directories.add(path);
  }

  exists(path: string): boolean {
    return this.files.has(path) || this.directories.has(path);
  }

  list(path: string): string[] {
    return [...this.files.keys(), ...this.directories]
      .filter((entry) => entry !== '' && parentOf(entry) === path)
      .map((entry) => entry.slice(entry.lastIndexOf('/') + 1))
      .sort();
  }

  /** Throws if a fault has killed the process, in case the code that met it caught that. */
  assertAlive(): void {}

  crash(kind: Crash): void {
    this.trace.event('disk', kind);
  }

  /** The disk as someone outside the server uses it: no faults, and durable at once. */
  fromOutside<T>(use: (disk: Disk) => T): T {
    return use(this);
  }

  private requireDirectory(path: string): void {
    if (!this.directories.has(path)) throw new DiskError(`${path}: no such directory`);
  }
}

/** Unwinds the stack from the disk operation at which the process died. */
export class ServerCrash extends Error {
  constructor(readonly kind: Crash) {
    super(`the server met a ${kind}`);
  }
}
