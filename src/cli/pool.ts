import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { InputError } from '../voxel/input-error.ts';

/** `import * as task from` a module with these exports. Inputs and outputs must be plain data. */
export interface TaskModule<Input, Output> {
  /** Its own `import.meta.url`. */
  readonly url: string;
  work(input: Input): Output | Promise<Output>;
}

/** Runs one module's `work` on every core. This thread is one of the workers, so it starts warm. */
export class Pool<Input, Output> {
  private threads: Piscina | undefined;

  constructor(
    private readonly task: TaskModule<Input, Output>,
    readonly workers: number = availableParallelism(),
  ) {}

  /** Takes inputs only as workers come free, so `inputs` may end on a deadline. In any order. */
  async run(
    inputs: Iterable<Input>,
    onOutput: (output: Output, input: Input) => void,
  ): Promise<void> {
    const iterator = inputs[Symbol.iterator]();
    let failed = false;
    const drain = async (work: (input: Input) => Promise<Output>): Promise<void> => {
      try {
        for (let next = iterator.next(); !next.done && !failed; next = iterator.next()) {
          onOutput(await work(next.value), next.value);
        }
      } catch (error) {
        failed = true;
        throw error;
      }
    };
    // Two inputs for each thread, so that it never waits for this one to finish its own.
    const remote = Array.from({ length: 2 * (this.workers - 1) }, () => this.inThread.bind(this));
    await Promise.all([this.here.bind(this), ...remote].map(drain));
  }

  async close(): Promise<void> {
    await this.threads?.destroy();
  }

  private async here(input: Input): Promise<Output> {
    // Lets signals and the threads' answers in.
    await setImmediate();
    return this.task.work(input);
  }

  private async inThread(input: Input): Promise<Output> {
    this.threads ??= new Piscina({
      filename: new URL('./pool-worker.js', import.meta.url).href,
      name: 'perform',
      minThreads: this.workers - 1,
      maxThreads: this.workers - 1,
      concurrentTasksPerWorker: 2,
      atomics: 'disabled',
    });
    const { output, refusal } = await this.threads.run({ module: this.task.url, input });
    if (refusal !== undefined) throw new InputError(refusal);
    return output;
  }
}
