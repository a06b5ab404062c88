import type { ClientEngine, ClientHost, Connection } from '../../../port/client.ts';
import { isCreativeOperator } from '../../../port/player.ts';
import type { ColumnSet } from './column-set.ts';
import type { ProtectionParts } from './parts.ts';
import { decodeSnapshot, REQUEST_CHANNEL, SNAPSHOT_CHANNEL, type Snapshot } from './snapshot.ts';

const ASK_AGAIN_TICKS = 20;

/** Spares the player breaks that the server would take back. The server never relies on it. */
export class ProtectionClient implements ClientEngine {
  private known: (Snapshot & { readonly columns: ColumnSet }) | undefined;
  private waitedTicks = 0;

  constructor(
    private readonly client: ClientHost,
    private readonly parts: ProtectionParts,
  ) {}

  onDisconnect(): void {
    this.known = undefined;
  }

  onPacket(channel: string, bytes: Uint8Array, connection: Connection): void {
    if (channel !== SNAPSHOT_CHANNEL || connection !== this.client.connection) return;
    const snapshot = decodeSnapshot(bytes);
    this.known = { ...snapshot, columns: this.parts.indexColumns(snapshot.areas) };
  }

  onTick(): void {
    this.waitedTicks = this.isWaiting() ? this.waitedTicks + 1 : 0;
    if (this.waitedTicks < ASK_AGAIN_TICKS) return;
    this.waitedTicks = 0;
    this.client.send(REQUEST_CHANNEL, new Uint8Array());
  }

  canBreak(x: number, _y: number, z: number): boolean {
    const { known, client } = this;
    if (this.isWaiting()) return false;
    return !known?.columns.contains(x, z) || (known.editor && isCreativeOperator(client));
  }

  private isWaiting(): boolean {
    const { dimension, connection } = this.client;
    return (
      this.known?.dimension !== dimension && connection?.serverMods.includes('atelier') === true
    );
  }
}
