import { InputError } from '../../voxel/input-error.ts';
import { defineAction } from '../action.ts';
import { clientNamed, isOnline } from './session.ts';

/** The game drops a connection that is silent for 30 seconds. */
const DELAY_TICKS_MAX = 600;

function limitDelay(ticks: number): number {
  if (ticks <= DELAY_TICKS_MAX) return ticks;
  throw new InputError(`a packet takes at most ${DELAY_TICKS_MAX} ticks`);
}

export const setLatency = defineAction({
  phrase: "{player}'s packets take {exactly|up to} {count} tick(s)",
  example: "Given Bo's packets take exactly 3 ticks",
  summary: 'Sets the delay each way. It starts as up to 2 ticks, drawn for each packet.',
  weight: 0.5,
  draw: ({ fc, player }) => fc.tuple(player, fc.constantFrom('exactly', 'up to'), fc.nat(6)),
  ready: isOnline,
  run(world, name, bound, ticks) {
    const { line } = clientNamed(world, name);
    line.delayTicksMax = limitDelay(ticks);
    line.delayTicksMin = bound === 'exactly' ? ticks : 0;
  },
});

export const delayModPackets = defineAction({
  phrase: "the mod's packets to {player} take {count} tick(s) longer",
  example: "Given the mod's packets to Bo take 5 ticks longer",
  summary: "Holds each of an engine's packets back, and with it all that was sent after it.",
  weight: 0.3,
  draw: ({ fc, player }) => fc.tuple(player, fc.nat(8)),
  ready: isOnline,
  run(world, name, ticks) {
    clientNamed(world, name).line.modDelayTicks = limitDelay(ticks);
  },
});

export const missModPacket = defineAction({
  phrase: "{player}'s client misses the mod's next packet",
  example: "Given Bo's client misses the mod's next packet",
  summary: 'As when a packet comes before the mod has begun to listen.',
  run(world, name) {
    clientNamed(world, name).modPacketsToMiss++;
  },
});

export const setModUse = defineAction({
  phrase: "{player}'s client {runs|lacks|ignores} the mod",
  example: "Given Bo's client lacks the mod",
  summary: 'One that lacks it discards its packets; one that ignores it digs whatever it says.',
  draw: ({ fc, player }) => fc.tuple(player, fc.constantFrom('lacks', 'ignores', 'runs')),
  ready: isOnline,
  run(world, name, use) {
    const client = clientNamed(world, name);
    const mustRestart = client.modUse === 'lacks' && use !== 'lacks' && isOnline(world, name);
    client.modUse = use;
    if (!mustRestart) return;
    world.simulation.clients.leave(client);
    client.connect();
  },
});
