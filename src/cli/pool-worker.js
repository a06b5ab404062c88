// Plain JavaScript, because a worker thread cannot load TypeScript until tsx is registered in it.

import { register } from 'tsx/esm/api';

register();

export async function perform({ module, input }) {
  try {
    return { output: await (await import(module)).work(input) };
  } catch (error) {
    // An error loses its class on the way out of a thread.
    if (error?.name === 'InputError') return { refusal: error.message };
    throw error;
  }
}
