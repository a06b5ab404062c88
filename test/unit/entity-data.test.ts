import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatCompound, parseCompound } from '../../src/formats/nbt/snbt.ts';
import { createWorld } from '../../steps/create-world.ts';
import { playFeature } from '../support/play.ts';

const BOX = { min: [0, 60, 0], max: [15, 70, 15] };

function worldWith(hooks = {}) {
  return createWorld({ engine: { name: 'mine', capabilities: [], start: () => ({ hooks }) } });
}

test('an engine reads an entity, removes it after a restart, and adds it back as it was', () => {
  const world = worldWith();
  const rider = '{id:"minecraft:pig",Saddle:1b}';
  const data = `{id:"minecraft:boat",Pos:[4.5d,64d,4.5d],Type:"birch",Passengers:[${rider}]}`;
  const uuid = world.touch(BOX).addEntity(parseCompound(data));
  world.simulation.stop('clean stop');
  world.simulation.start();
  const level = world.touch(BOX);
  const [boat, ...others] = level.getEntities(BOX);
  assert.deepEqual([boat.uuid, others.length, level.countEntities(BOX)], [uuid, 0, 2]);
  assert.match(formatCompound(boat.nbt), /Passengers:.*Saddle:1b.*Type:"birch"/);
  assert.equal(level.addEntity(boat.nbt), undefined);
  assert.deepEqual([level.removeEntity(uuid), level.removeEntity(uuid)], [true, false]);
  assert.equal(level.countEntities(BOX), 0);
  assert.equal(level.addEntity(boat.nbt), uuid);
  assert.deepEqual(level.getEntities(BOX), [boat]);
});

test('a frame hangs by the cell that its data names, unless that is far away', () => {
  const level = worldWith().touch(BOX);
  for (const tileX of [9, 900]) {
    const data = `{id:"item_frame",Pos:[4.5d,64.5d,4.5d],Facing:1b,TileX:${tileX},TileY:64,TileZ:4}`;
    level.addEntity(parseCompound(data));
  }
  assert.deepEqual(
    level.getEntities(BOX).map(({ x }) => x),
    [9.5, 4.5],
  );
});

test('data without a place is refused by name', () => {
  const { level } = worldWith();
  assert.throws(() => level.addEntity(parseCompound('{id:"pig"}')), /"Pos" is missing/);
});

test('a position far outside the world is pulled in to where the game loads it', () => {
  const level = worldWith().touch(BOX);
  const placeOf = (pos) => {
    const { x, y, z } = level.entities.addFromNbt(parseCompound(`{id:"pig",Pos:[${pos}]}`));
    return [x, y, z];
  };
  assert.deepEqual(placeOf('30000000.5d,64d,-30000001d'), [30_000_000.5, 64, -30_000_001]);
  assert.deepEqual(placeOf('1e12d,1e9d,-4e7d'), [30_000_512, 20_000_000, -30_000_512]);
});

test('an engine can shield a frame from a blast', () => {
  const level = worldWith({ allowHurtEntity: (_level, { x }) => x < 5 }).touch(BOX);
  for (const x of [4, 6])
    level.addEntity(parseCompound(`{id:"item_frame",Pos:[${x}.5d,64.5d,4.5d],Facing:1b}`));
  level.entities.hurtByExplosion(5.5, 65, 4.5, 4);
  const frames = level.getEntities(BOX).filter(({ type }) => type === 'minecraft:item_frame');
  assert.deepEqual(
    frames.map(({ x }) => x),
    [6.5],
  );
});

test('a mob that stands still is updated inside the hook in every tick', () => {
  let updates = 0;
  const world = worldWith({ aroundEntityUpdate: (run) => [updates++, run()] });
  world.touch(BOX).addEntity(parseCompound('{id:"cow",Pos:[4.5d,64d,4.5d]}'));
  world.tick(50);
  assert.equal(updates, 50);
});

test('"should stand" fails for an entity that is dropped, doubled or changed', async () => {
  const stand = '{pos:[0.5d,0d,0.5d],blockPos:[0,0,0],nbt:{id:"minecraft:armor_stand",Small:1b}}';
  const cases = [
    ['', /armor_stand at 0,64,0 is missing/],
    ['And an "armor_stand" at 0,64,0 with the data "{Small:0b}"', /has other data/],
    ['And an "armor_stand" at 0,64,0 with the data "{Small:1b,Rotation:[9f,0f]}"', /other data/],
    ['And the structure "a.snbt" is pasted at 0,64,0\n'.repeat(2), /more than once/],
  ];
  const scenarios = cases.map(
    ([steps], index) => `Scenario: ${index}
      Given the file "a.snbt" holds:
        """
        {DataVersion:3465,size:[1,1,1],palette:[{Name:"air"}],
         blocks:[{pos:[0,0,0],state:0}],entities:[${stand}]}
        """
      ${steps}
      Then the blocks of the structure "a.snbt" should stand at 0,64,0
      And the structure "a.snbt" should stand at 0,64,0`,
  );
  const results = await playFeature(`Feature: f\n${scenarios.join('\n')}`);
  for (const [index, [, message]] of cases.entries())
    assert.match(JSON.stringify(results[index]), message);
});
