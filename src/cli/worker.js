// A thread does not inherit the TypeScript loader, so its entry is plain JavaScript.
import { register } from 'tsx/esm/api';

register();
const tasks = await import('./tasks.ts');

export async function perform({ name, input }) {
  try {
    return { output: await tasks[name](input) };
  } catch (error) {
    // An error loses its class on the way to the main thread.
    if (error?.name === 'InputError') return { mistake: error.message };
    throw error;
  }
}
