/** A mistake in what a user gave us. It is shown as one message, never with a stack trace. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** Runs `read`, putting `place` (a file, a row, a key) in front of any input error. */
export function at<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

/** What `run` returns, or the user's mistake that it threw. */
export function attempt<T>(run: () => T): T | InputError {
  try {
    return run();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
