import type { Hooks } from '../../../port/hooks.ts';
import { isCreativeOperator, type Player } from '../../../port/player.ts';
import { Refusal } from '../../../port/refusal.ts';
import type { GuardContext } from './parts.ts';
import { encodeSnapshot, REQUEST_CHANNEL, SNAPSHOT_CHANNEL, type Snapshot } from './snapshot.ts';

/** Keeps each client's snapshot current. */
export function snapshotSender({ host, reservations }: GuardContext): Hooks {
  const sent = new WeakMap<Player, Snapshot>();

  function send(player: Player): void {
    const { dimension } = player.level;
    const areas = reservations.areas(dimension);
    const snapshot = { dimension, editor: isCreativeOperator(player), areas };
    sent.set(player, snapshot);
    player.send(SNAPSHOT_CHANNEL, encodeSnapshot(snapshot));
  }

  return {
    onJoin: send,
    onRespawn: send,
    onChangeDimension: send,
    onPacket(player, channel, bytes) {
      if (channel !== REQUEST_CHANNEL) return;
      if (bytes.length > 0) throw new Refusal('a snapshot request carries no data');
      // However often a client asks, it gets one answer in a tick.
      sent.delete(player);
    },
    onEndTick() {
      for (const player of host.players()) {
        const last = sent.get(player);
        const isCurrent =
          last?.editor === isCreativeOperator(player) &&
          last.areas === reservations.areas(last.dimension);
        if (!isCurrent) send(player);
      }
    },
  };
}
