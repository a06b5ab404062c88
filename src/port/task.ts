/** Yielded by a task that cannot go on yet. The reason is shown if nothing can. */
export interface Wait {
  readonly reason: string;
  until(): boolean;
}

/** Work for a worker thread. At each `yield` another thread may run. */
export type Task<T = void> = Generator<Wait | undefined, T, void>;

export interface Future<T = void> {
  readonly done: boolean;
  /** What the task returned. Throws what it threw. */
  result(): T;
}

export function* doNothing(): Task {}

export function* waitFor<T>(future: Future<T>, reason: string): Task<T> {
  if (!future.done) yield { reason, until: () => future.done };
  return future.result();
}
