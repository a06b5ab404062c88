export const TICK_MICROS = 50_000;

/** Simulated time. It runs on through restarts and while the physics is held still. */
export class Clock {
  tick = 0;
  /** What the running thread has spent in this tick. Work adds its own cost. */
  micros = 0;

  advance(): void {
    this.tick++;
    this.micros = 0;
  }
}
