import { makeDirectoryDurably } from '../../../port/disk.ts';
import type { Host } from '../../../port/host.ts';
import type { JobState } from '../../../port/placement.ts';
import { Refusal } from '../../../port/refusal.ts';
import { InputError } from '../../../voxel/input-error.ts';
import type { JobStatus } from '../api.ts';
import { checkHashes, describeBundle, type OpenBundle, openBundle } from '../bundles/loader.ts';
import { diskErrorOf, refusing } from '../guards.ts';
import type { Job, Routine } from './job.ts';
import { type JobRecord, Journal } from './journal.ts';
import type { JobParts } from './parts.ts';
import { place } from './place.ts';
import { undo } from './undo.ts';

const STATES: Readonly<Record<JobRecord['phase'], JobState>> = {
  placing: 'paused',
  placed: 'complete',
  undoing: 'paused',
  undone: 'undone',
  refused: 'failed',
};

/** A job that puts a bundle into the world and can take it out again. It outlives the server. */
export class Placement implements Job {
  readonly journal: Journal;
  /** Why it stopped short. A restart forgets this, and the job reads paused. */
  private failure: string | undefined;

  constructor(
    readonly host: Host,
    readonly parts: JobParts,
    readonly id: string,
    readonly record: JobRecord,
  ) {
    this.journal = new Journal(host.disk, id);
  }

  status(): JobStatus {
    const { phase, plan, done, total, message } = this.record;
    return {
      id: this.id,
      state: this.failure === undefined ? STATES[phase] : 'failed',
      work: phase === 'undoing' || phase === 'undone' ? 'undo' : 'placement',
      plan,
      done,
      total,
      message: this.failure ?? message,
      refused: phase === 'refused',
    };
  }

  /** For a new job. */
  start(bundle: OpenBundle): Routine {
    return this.begin('placing', (run) => place(run, this, bundle, []));
  }

  resume(): Routine {
    const { phase, plan, digest } = this.record;
    if (phase === 'undoing') return this.undo();
    if (phase !== 'placing')
      throw new Refusal(`Job ${this.id} has nothing left to do`, 'wrong-state');
    const images = this.checkJournal();
    const bundle = refusing(describeBundle(plan.bundle), () =>
      checkHashes(openBundle(this.host, plan.bundle, digest)),
    );
    return this.begin('placing', (run) => place(run, this, bundle, images));
  }

  undo(): Routine {
    const { phase } = this.record;
    if (phase === 'undone') throw new Refusal(`Job ${this.id} is already undone`, 'wrong-state');
    if (phase === 'refused') throw new Refusal(`Job ${this.id} wrote nothing`, 'wrong-state');
    const images = this.checkJournal();
    return this.begin('undoing', (run) => undo(run, this, images));
  }

  interrupt(error?: Error): void {
    const { record } = this;
    // A bundle that fails its checks will fail them again, so that is the end of the job.
    const isRefused = error instanceof InputError && record.imaged === 0;
    this.failure = error?.message;
    // If this fails, the record that is there stays good. Only the progress that it shows is old.
    diskErrorOf(() => this.save(isRefused ? { phase: 'refused', message: error.message } : {}));
  }

  /** The job takes the changes only once they are durable. */
  save(changes: Partial<JobRecord>): void {
    this.journal.saveRecord({ ...this.record, ...changes });
    Object.assign(this.record, changes);
  }

  private checkJournal(): Uint8Array[] {
    return refusing(`Job ${this.id}`, () => {
      this.journal.readRecord();
      return this.journal.readImages(this.record.imaged);
    });
  }

  /** Records the job before the request is answered. If the disk fails, so does the job. */
  private begin(phase: JobRecord['phase'], routine: Routine): Routine {
    this.failure = undefined;
    this.record.phase = phase;
    const error = diskErrorOf(() => {
      makeDirectoryDurably(this.host.disk, this.journal.folder);
      this.save({});
    });
    return error ? () => failSoon(error) : routine;
  }
}

function* failSoon(error: Error): Generator<undefined, never> {
  yield;
  throw error;
}
