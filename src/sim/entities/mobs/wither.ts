import { UPDATE_ALL } from '../../../port/level.ts';
import { AIR } from '../../../voxel/block-state.ts';
import { forEachCell } from '../../../voxel/box.ts';
import { addPos } from '../../../voxel/pos.ts';
import { explode } from '../../mechanics/explosion.ts';
import { type Brain, defineBrain } from '../brain.ts';
import type { ServerEntity } from '../entity.ts';
import { mayGrief } from '../griefing.ts';
import { shoot } from '../projectiles.ts';
import { roam } from './roaming.ts';

/** A newly built wither has a negative age, and explodes when that runs out. */
export const WITHER_BIRTH_TICKS = 220;
const RAGE_DELAY_TICKS = 20;
const UNDEAD = /wither|skeleton|stray|zombi|husk|drowned|phantom|zoglin/;

function breakOut(wither: ServerEntity): void {
  if (!mayGrief(wither)) return;
  const { level, cell } = wither;
  const immune = level.registry.select('#wither_immune');
  forEachCell({ min: addPos(cell, [-1, 0, -1]), max: addPos(cell, [1, 3, 1]) }, (x, y, z) => {
    if (!immune[level.getBlock(x, y, z)]) level.destroyBlock(x, y, z, true);
  });
}

/** The rose drops as an item where it cannot be planted. */
function leaveRose(wither: ServerEntity, { level, cell, x, y, z }: ServerEntity): void {
  const rose = level.registry.state('wither_rose');
  const fits = level.getBlock(...cell) === AIR && level.shapes.survives(level, rose, ...cell);
  if (fits && mayGrief(wither)) level.setBlock(...cell, rose, UPDATE_ALL);
  else {
    const stack = { item: 'minecraft:wither_rose', count: 1 };
    level.entities.add({ type: 'item', x, y, z, stack });
  }
}

function attack(wither: ServerEntity): void {
  const { level, x, y, z } = wither;
  const prey = level.entities
    .near(x, y, z, 20)
    .filter(({ kind }) => kind.isMob && !UNDEAD.test(kind.name));
  if (prey.length === 0) return;
  const victim = level.entities.random.pick(prey);
  const skull = { type: 'wither_skull', x, y: y + 3, z };
  shoot(level, skull, [victim.x, victim.y + victim.height / 2, victim.z], wither);
}

export const WITHER: Brain = defineBrain({
  onKill: leaveRose,
  onHurt(wither) {
    wither.timer ||= RAGE_DELAY_TICKS;
  },
  tick(wither) {
    if (wither.timer > 0 && --wither.timer === 0) breakOut(wither);
    if (wither.age !== -1) return;
    const { level, x, y, z, height } = wither;
    explode(level, { x, y: y + height * 0.85, z, power: 7, keepBlocks: !mayGrief(wither) });
  },
  think(wither) {
    if (wither.age < 0) return;
    if (wither.level.entities.random.chance(1 / 20)) attack(wither);
    roam(wither);
  },
});
