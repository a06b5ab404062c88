import { DiskError } from '../../../port/disk.ts';
import type { Host } from '../../../port/host.ts';
import { Refusal } from '../../../port/refusal.ts';
import { InputError } from '../../../voxel/input-error.ts';
import type { JobPlan, JobStatus } from '../api.ts';
import { diskErrorOf } from '../guards.ts';
import type { Job, Routine } from './job.ts';
import { JOBS_FOLDER, Journal } from './journal.ts';
import type { JobParts } from './parts.ts';
import { Placement } from './placement.ts';
import { Run } from './run.ts';

interface Entry {
  readonly job: Job;
  readonly sequence: number;
  readonly plan: JobPlan;
}

/** Whether some of the job's blocks may be in the world. */
function stands({ work, state, refused }: JobStatus): boolean {
  return work !== 'capture' && state !== 'undone' && !refused;
}

function isUnfinished(status: JobStatus): boolean {
  return status.state === 'paused' || (status.state === 'failed' && stands(status));
}

function damaged(id: string, message: string): JobStatus {
  return { id, state: 'failed', work: 'placement', done: 0, total: 0, message, refused: false };
}

/** Every job of a server, and the one slot in which a job runs. */
export class JobBoard {
  /** Oldest first. */
  private readonly entries: Entry[] = [];
  /** Why a job's record cannot be read, by id. */
  private readonly unreadable = new Map<string, string>();
  /** Set while the disk keeps some record from being read, which may be of any job. */
  private diskError: DiskError | undefined;
  private readonly logged = new Set<string>();
  private active: { readonly entry: Entry; readonly run: Run } | undefined;

  constructor(
    private readonly host: Host,
    private readonly parts: JobParts,
  ) {
    this.load();
  }

  statuses(): JobStatus[] {
    const statuses = this.entries.map((entry): JobStatus => {
      const status = entry.job.status();
      return entry === this.active?.entry ? { ...status, state: 'running' } : status;
    });
    for (const [id, message] of this.unreadable) statuses.push(damaged(id, message));
    return statuses;
  }

  requireReadable(): void {
    if (this.diskError)
      throw new Refusal(`The jobs cannot be read: ${this.diskError.message}`, 'io');
  }

  /** `create` makes the job and begins it, or refuses. */
  start(plan: JobPlan, create: (id: string, sequence: number) => [Job, Routine]): string {
    this.reload();
    this.requireFreeSlot();
    const blocker = this.entries.find(
      (other) => this.parts.jobsOverlap(other.plan, plan) && isUnfinished(other.job.status()),
    );
    if (blocker)
      throw new Refusal(`That overlaps job ${blocker.job.id}, which is unfinished`, 'conflict');
    const sequence = (this.entries.at(-1)?.sequence ?? 0) + 1;
    const [job, routine] = create(this.newId(), sequence);
    const entry = { job, sequence, plan };
    this.entries.push(entry);
    this.run(entry, routine);
    return `Started job ${job.id}`;
  }

  pause(dimension: string): string {
    const entry = this.active?.entry;
    if (entry?.plan.dimension !== dimension) {
      throw new Refusal('No job is running in this dimension', 'wrong-state');
    }
    this.interrupt();
    return `Paused job ${entry.job.id}`;
  }

  resume(dimension: string, id: string): string {
    const entry = this.find(dimension, id);
    this.requireFreeSlot();
    this.run(entry, entry.job.resume());
    return `Resumed job ${id}`;
  }

  undo(dimension: string, id: string): string {
    const entry = this.find(dimension, id);
    const isPlacing = entry === this.active?.entry && entry.job.status().work === 'placement';
    if (!isPlacing) this.requireFreeSlot();
    const above = this.entries.findLast(
      ({ job, plan, sequence }) =>
        sequence > entry.sequence &&
        this.parts.jobsOverlap(plan, entry.plan) &&
        stands(job.status()),
    );
    if (above && stands(entry.job.status())) {
      throw new Refusal(
        `Job ${id} lies under the later job ${above.job.id}; undo that first`,
        'conflict',
      );
    }
    this.run(entry, entry.job.undo());
    return `Undoing job ${id}`;
  }

  tick(): void {
    if (this.diskError) this.load();
    if (!this.active) return;
    const { entry, run } = this.active;
    try {
      if (run.tick()) this.free();
    } catch (error) {
      // If the process has died, the disk throws again here and nothing is logged.
      diskErrorOf(() => this.host.disk.exists(JOBS_FOLDER));
      this.interrupt(error as Error);
      this.host.log(`Job ${entry.job.id} failed: ${(error as Error).message}`);
    }
  }

  interrupt(error?: Error): void {
    const job = this.active?.entry.job;
    this.free();
    job?.interrupt(error);
  }

  private run(entry: Entry, routine: Routine): void {
    this.free();
    const level = this.host.level(entry.plan.dimension);
    this.active = { entry, run: new Run(this.host, level, routine) };
  }

  private free(): void {
    this.active?.run.release();
    this.active = undefined;
  }

  private requireFreeSlot(): void {
    if (this.active) throw new Refusal(`Job ${this.active.entry.job.id} is still running`, 'busy');
  }

  private find(dimension: string, id: string): Entry {
    this.reload();
    const damage = this.unreadable.get(id);
    if (damage) throw new Refusal(`Job ${id}: ${damage}`, 'io');
    const entry = this.entries.find(({ job }) => job.id === id);
    if (entry?.plan.dimension !== dimension) {
      throw new Refusal(`There is no job ${id} in this dimension`, 'not-found');
    }
    return entry;
  }

  private newId(): string {
    const random = this.host.random('jobs');
    const digit = (mark: string): string =>
      (mark === 'x' ? random.int(16) : 8 + random.int(4)).toString(16);
    return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, digit);
  }

  /** No request is safe while a job that it might overlap cannot be read for the moment. */
  private reload(): void {
    if (this.diskError || this.unreadable.size > 0) this.load();
    this.requireReadable();
  }

  private load(): void {
    this.diskError = undefined;
    this.unreadable.clear();
    const known = new Set(this.entries.map(({ job }) => job.id));
    for (const id of this.tryToRead(() => this.host.disk.list(JOBS_FOLDER)) ?? []) {
      if (!known.has(id)) this.tryToRead(() => this.loadJob(id), id);
    }
    this.entries.sort((a, b) => a.sequence - b.sequence);
  }

  private loadJob(id: string): void {
    const { host, parts } = this;
    const journal = new Journal(host.disk, id);
    const record = journal.readRecord();
    if (!record) return;
    // A kill may have left the record in place but not durable, and what it says is about to be shown.
    host.disk.sync(journal.folder);
    const { sequence, plan } = record;
    this.entries.push({ job: new Placement(host, parts, id, record), sequence, plan });
  }

  private tryToRead<T>(read: () => T, id?: string): T | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof DiskError) this.diskError = error;
      else if (!(error instanceof InputError)) throw error;
      if (id) this.unreadable.set(id, error.message);
      if (!this.logged.has(error.message)) this.host.log(`A job cannot be read: ${error.message}`);
      this.logged.add(error.message);
      return undefined;
    }
  }
}
