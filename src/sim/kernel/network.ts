// Like TCP, a wire delays packets but never reorders them: a slow one holds up all behind it.

import type { Clock } from './clock.ts';

/** One direction of a connection. */
export class Wire<Packet> {
  private readonly packets: Packet[] = [];
  private readonly dueTicks: number[] = [];
  private head = 0;

  constructor(private readonly clock: Clock) {}

  get isEmpty(): boolean {
    return this.head === this.packets.length;
  }

  get next(): Packet | undefined {
    return this.packets[this.head];
  }

  send(packet: Packet, delayTicks: number): void {
    this.packets.push(packet);
    this.dueTicks.push(this.clock.tick + delayTicks);
  }

  /** The next packet, if it has arrived. */
  receive(): Packet | undefined {
    if (this.isEmpty || this.dueTicks[this.head] > this.clock.tick) return undefined;
    return this.take();
  }

  /** The next packet, without waiting for it. */
  take(): Packet | undefined {
    if (this.isEmpty) return undefined;
    const packet = this.packets[this.head++];
    // A wire that is never idle must not keep what it has delivered.
    if (this.head >= 64 && this.head * 2 >= this.packets.length) {
      this.packets.splice(0, this.head);
      this.dueTicks.splice(0, this.head);
      this.head = 0;
    }
    return packet;
  }
}
