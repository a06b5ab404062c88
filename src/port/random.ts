/** One named stream of the seed. */
export interface Random {
  /** From 0 to `bound - 1`. */
  int(bound: number): number;
  /** From 0 up to, but not including, 1. */
  float(): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  /** In place. */
  shuffle<T>(items: T[]): T[];
}
