import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { NETHER, OVERWORLD, UPDATE_ALL } from '../../src/port/level.ts';
import { explode } from '../../src/sim/mechanics/explosion.ts';
import { SPREAD_STREAM } from '../../src/sim/mechanics/fire.ts';
import { WATER } from '../../src/sim/mechanics/fluids/fluid-table.ts';
import { SlopeSearch } from '../../src/sim/mechanics/fluids/slope-search.ts';
import { defaultOptions } from '../../src/sim/options.ts';
import { Simulation } from '../../src/sim/simulation.ts';
import { TICKET_ENTITY_TICKING } from '../../src/sim/world/chunk-map.ts';
import { STEP_X, STEP_Z } from '../../src/voxel/direction.ts';
import { DEFAULT_GAME } from '../../src/voxel/game-version.ts';

const registry = DEFAULT_GAME.registry;
const SIDES = [2, 3, 4, 5];

/** A flat world whose only engine is these hooks. */
function start(hooks = {}) {
  const engines = [{ name: 'probe', capabilities: [], start: () => ({ hooks }) }];
  const simulation = new Simulation({ ...defaultOptions('1'), engines });
  simulation.start();
  const level = simulation.server.level(OVERWORLD);
  level.chunks.addTicket(0, 0, TICKET_ENTITY_TICKING + 1);
  level.chunks.loadWanted();
  const drops = [];
  simulation.observe({ onDrop: (_level, _x, _y, _z, { item }) => drops.push(item) });
  return {
    simulation,
    level,
    drops,
    set: (x, y, z, text) => level.setBlock(x, y, z, registry.state(text), UPDATE_ALL),
    nameAt: (x, y, z) => registry.blockOf(level.getBlock(x, y, z)).shortName,
    entities: () => level.entities.all.map(({ type }) => type),
    tick(count) {
      for (let tick = 0; tick < count; tick++) simulation.tick();
    },
  };
}

/** The one guard that looks enough and is not: nothing may overwrite this block. */
function keeping(name) {
  return { allowSetBlock: (_level, _x, _y, _z, from) => registry.blockOf(from).shortName !== name };
}

test('a blast drops a block whose write was refused', () => {
  const { level, set, nameAt, drops } = start(keeping('gold_block'));
  set(1, 70, 0, 'gold_block');
  explode(level, { x: 0.5, y: 70.5, z: 0.5, power: 4, dropAll: true });
  assert.equal(nameAt(1, 70, 0), 'gold_block');
  assert.deepEqual(drops, ['minecraft:gold_block']);
});

test('fire primes TNT whose write was refused', () => {
  const { simulation, set, nameAt, entities, tick } = start(keeping('tnt'));
  simulation.streams.get(SPREAD_STREAM).int = () => 0;
  set(1, 64, 0, 'tnt');
  set(0, 64, 0, 'fire');
  tick(40);
  assert.equal(nameAt(1, 64, 0), 'tnt');
  assert.deepEqual(entities(), ['minecraft:tnt']);
});

test('water drops a torch whose write was refused', () => {
  const { set, nameAt, drops, tick } = start(keeping('torch'));
  set(1, 64, 0, 'torch');
  set(0, 64, 0, 'water');
  tick(5);
  assert.equal(nameAt(1, 64, 0), 'torch');
  assert.deepEqual(drops, ['minecraft:torch']);
});

test('a piston copies a block whose write was refused', () => {
  const { set, nameAt, tick } = start(keeping('gold_block'));
  set(1, 64, 0, 'gold_block');
  set(0, 64, 0, 'piston[facing=east]');
  set(-1, 64, 0, 'redstone_block');
  tick(3);
  assert.deepEqual([nameAt(1, 64, 0), nameAt(2, 64, 0)], ['gold_block', 'gold_block']);
});

/** The game's search as it is described: every path, never straight back. */
function pathToHole(ground, x, z, cameFrom, depth) {
  if (ground(x, z) === 'wall') return Number.POSITIVE_INFINITY;
  if (ground(x, z) === 'hole') return depth;
  const onward = depth < 4 ? SIDES.filter((side) => side !== cameFrom) : [];
  return Math.min(
    ...onward.map((side) =>
      pathToHole(ground, x + STEP_X[side], z + STEP_Z[side], side ^ 1, depth + 1),
    ),
  );
}

test('the slope search picks the sides that walking every path would', () => {
  const search = registry.derive(SlopeSearch.of);
  const stone = registry.state('stone');
  const cell = fc.nat(24).map((roll) => (roll === 24 ? 'hole' : roll > 17 ? 'wall' : 'floor'));
  const picksAlike = (cells) => {
    const ground = (x, z) => (x === 0 && z === 0 ? 'floor' : cells[(z + 5) * 11 + x + 5]);
    const isStone = (x, y, z) => (y === 0 ? ground(x, z) === 'wall' : ground(x, z) !== 'hole');
    const view = { getBlock: (x, y, z) => (isStone(x, y, z) ? stone : 0) };
    const open = SIDES.filter((side) => ground(STEP_X[side], STEP_Z[side]) !== 'wall');
    const lengths = open.map((side) => pathToHole(ground, STEP_X[side], STEP_Z[side], side ^ 1, 0));
    const best = open.filter((_, at) => lengths[at] === Math.min(...lengths));
    const bits = (sides) => sides.reduce((all, side) => all | (1 << side), 0);
    assert.equal(search.steepest(view, 0, 0, 0, WATER, bits(open), 4), bits(best));
  };
  const grounds = fc.array(fc.noBias(cell), { minLength: 121, maxLength: 121 });
  fc.assert(fc.property(grounds, picksAlike), { seed: 1, numRuns: 500 });
});

test('any sheet of wire settles at fifteen less its distance from a source', () => {
  const block = fc.constantFrom(
    'redstone_wire',
    'redstone_wire',
    'redstone_wire',
    'air',
    'redstone_block',
  );
  const edits = fc.array(fc.tuple(fc.nat(5), fc.nat(4), block), { minLength: 40, maxLength: 80 });
  const settles = (steps) => {
    const { level, set, nameAt } = start();
    // Wire that is set over wire keeps the given power, as with /setblock.
    for (const [x, z, text] of steps) if (nameAt(x, 64, z) !== text) set(x, 64, z, text);
    const expected = new Map();
    const feed = (x, z, power) => {
      for (const side of SIDES) {
        const next = [x + STEP_X[side], z + STEP_Z[side]];
        if (nameAt(next[0], 64, next[1]) !== 'redstone_wire') continue;
        if (power <= (expected.get(next.join()) ?? 0)) continue;
        expected.set(next.join(), power);
        feed(...next, power - 1);
      }
    };
    for (const [x, z] of steps) if (nameAt(x, 64, z) === 'redstone_block') feed(x, z, 15);
    for (const [x, z] of steps) {
      const power = registry.getInt(level.getBlock(x, 64, z), 'power') || 0;
      assert.equal(power, expected.get(`${x},${z}`) ?? 0, `at ${x},${z}`);
    }
  };
  fc.assert(fc.property(edits, settles), { seed: 1, numRuns: 100 });
});

test('any block can stand among any others, be updated and be ticked', () => {
  const { simulation, level, tick } = start();
  const random = simulation.streams.get('test');
  let placed = 0;
  for (let round = 0; round < 4; round++) {
    for (const { firstState, stateCount } of random.shuffle([...registry.blocks])) {
      const pos = [random.int(5), 64 + random.int(4), random.int(5)];
      placed += Number(level.setBlock(...pos, firstState + random.int(stateCount), UPDATE_ALL));
      level.mechanics.randomTicks.tickCell(...pos, level.getBlock(...pos));
      tick(1);
    }
  }
  assert.ok(placed > 3900);
});

test('a sponge in the Nether that is refused the water beside it is named, not left to overflow', () => {
  const water = registry.state('water');
  const { simulation } = start({ allowSetBlock: (_level, _x, _y, _z, from) => from !== water });
  const soak = (dimension) => {
    const level = simulation.server.level(dimension);
    level.setBlock(1, 100, 0, water, UPDATE_ALL);
    level.setBlock(0, 100, 0, registry.state('sponge'), UPDATE_ALL);
    return level.getBlock(0, 100, 0);
  };
  assert.equal(soak(OVERWORLD), registry.state('wet_sponge'));
  assert.throws(() => soak(NETHER), /sponge at 0,100,0 soaks and dries without end/);
});
