import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine as paste } from '../../examples/paste/engine.ts';
import { playExactly } from '../../src/harness/fuzz/play.ts';
import { step, ticksPass } from '../../src/harness/index.ts';
import { UPDATE_CLIENTS } from '../../src/port/level.ts';
import { worldSettings } from '../../steps/create-world.ts';
import { KITS } from '../../steps/kits.ts';
import {
  changeDimension,
  playerJoins,
  reconnectPlayer,
  respawnPlayer,
} from '../../steps/world/players/presence.ts';

const scribble = (level, x = 0, z = 0) =>
  level.setBlock(x * 16 + 8, 70, z * 16 + 8, level.registry.state('gold_block'), UPDATE_CLIENTS);

function play(hooks) {
  const engine = { ...paste, start: (host) => ({ ...paste.start(host), hooks }) };
  return playExactly(worldSettings({ seed: '1', engine, kits: KITS }), [
    step(playerJoins, 'Ada', 'creative operator', [0, 64, 0]),
    step(ticksPass, 2),
    step(respawnPlayer, 'Ada'),
    step(changeDimension, 'Ada', 'Nether'),
    step(reconnectPlayer, 'Ada', 'disconnects'),
    step(ticksPass, 2),
  ]);
}

test("what an engine writes when a chunk loads or a player comes or goes is the engine's own", () => {
  assert.equal(play({}).violation, undefined);
  const byPlayer = ({ level }) => scribble(level);
  const events = ['onJoin', 'onLeave', 'onRespawn', 'onChangeDimension'];
  const plays = [{ onChunkLoad: scribble }, ...events.map((name) => ({ [name]: byPlayer }))];
  assert.deepEqual(
    plays.map((hooks) => play(hooks).violation?.invariant),
    plays.map(() => 'nothing-unasked'),
  );
});
