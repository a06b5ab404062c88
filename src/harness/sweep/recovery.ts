import type { World } from '../world.ts';

/** How one kind of work is taken up after a fault, and judged. Each must pass where it has no work. */
export interface Recovery<Outcome = unknown> {
  readonly needs?: string;
  /** What an operator would do next. A second fault may strike, so it must accept any refusal. */
  retry?(world: World): void;
  /** Gets a copy of the scenario that no fault has struck, which it may use up. */
  outcome(unbroken: World): Outcome;
  /**
   * Throws a `world.failure` unless the work recovers. Faults are off and the server is up.
   * `unbroken` yields the outcome after the scenario's last step, then after the one before it, and
   * so on back to the set-up, since a fault may have kept the last steps from taking effect.
   */
  judge(world: World, unbroken: Iterable<Outcome>): void;
}
