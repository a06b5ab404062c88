/** What main.ts tells the runner, which is in another process. */
export interface Settings {
  readonly seed: string;
  /** The fraction of the mutants to try. */
  readonly share: number;
  readonly survivorsOnly?: boolean;
  /** The CPU time after which a mutant counts as a survivor. */
  readonly giveUpMs?: number;
  readonly memoryFile: string;
}

/** Stryker leaves a mutant out of its score only for an error, so this is reported as one. */
export const NOT_CHOSEN = 'Not in the sample';
