import type { Simulation } from '../simulation.ts';
import type { Profile } from './player-list.ts';

/** The players' own machines, which outlive a server. */
export class Clients {
  private readonly profiles = new Map<string, Profile>();

  constructor(private readonly simulation: Simulation) {}

  add(profile: Profile): void {
    this.profiles.set(profile.name, profile);
    this.simulation.server.players.join(profile);
  }

  serverStarted(): void {
    for (const profile of this.profiles.values()) this.simulation.server.players.join(profile);
  }

  serverStopped(): void {}

  tick(): void {}
}
