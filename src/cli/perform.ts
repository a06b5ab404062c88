import { InputError } from '../voxel/input-error.ts';
import * as tasks from './tasks.ts';

interface Request {
  readonly name: keyof typeof tasks;
  readonly input: never;
}

/** A thread's entry. */
export async function perform({ name, input }: Request): Promise<object> {
  try {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every task is wanted.
    return { output: await tasks[name](input) };
  } catch (error) {
    // An error loses its class on the way to the main thread.
    if (error instanceof InputError) return { mistake: error.message };
    throw error;
  }
}
