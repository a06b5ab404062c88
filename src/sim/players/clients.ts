import type { Simulation } from '../simulation.ts';
import type { Client } from './client.ts';

/** The players' own machines, which outlive a server. */
export class Clients {
  readonly all: Client[] = [];
  /** For players who join from now on. */
  viewDistance = 2;
  /** Those who wait for the server to come back. */
  private cutOff: Client[] = [];

  constructor(private readonly simulation: Simulation) {}

  find(name: string): Client | undefined {
    return this.all.find((client) => client.name === name);
  }

  leave(client: Client): void {
    const { players } = this.simulation.server;
    const player = players.find(client.name);
    client.disconnect();
    if (player) players.leave(player);
  }

  serverStarted(): void {
    for (const client of this.cutOff) client.connect();
    this.cutOff = [];
  }

  serverStopped(): void {
    this.cutOff = this.all.filter((client) => client.connection || this.cutOff.includes(client));
    for (const client of this.cutOff) client.disconnect();
  }

  tick(): void {
    for (const client of this.all) client.tick();
  }
}
