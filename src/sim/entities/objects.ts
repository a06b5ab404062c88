// Items, primed TNT, falling blocks and boats.

import { explode } from '../mechanics/explosion.ts';
import { landFallingBlock } from '../mechanics/falling.ts';
import { type Brain, defineBrain } from './brain.ts';
import type { ServerEntity } from './entity.ts';
import { breakBlocksAround } from './reach.ts';

const TNT_POWER = 4;

export const ITEM: Brain = defineBrain({
  lifetime: 6000,
  tick(item) {
    const isStill = item.onGround && item.vx === 0 && item.vz === 0;
    if (!isStill || item.burning) return;
    item.level.entities.updates.rest(item, [item.cellX, item.floorY, item.cellZ]);
  },
});

export const TNT: Brain = defineBrain({
  timer: 80,
  tick(tnt) {
    tnt.chunk.dirty = true;
    if (--tnt.timer > 0) return;
    const { level, x, y, z, height } = tnt;
    level.entities.remove(tnt);
    explode(level, { x, y: y + height / 16, z, power: TNT_POWER, dropAll: true });
  },
});

export const FALLING_BLOCK: Brain = defineBrain({
  lifetime: 600,
  tick(falling) {
    if (!falling.onGround) return;
    const { level, cellX, cellY, cellZ, block } = falling;
    level.entities.remove(falling);
    landFallingBlock(level, cellX, cellY, cellZ, block || level.registry.state('sand'));
  },
});

function breakLilyPads(boat: ServerEntity): void {
  if (boat.vx !== 0 || boat.vz !== 0) breakBlocksAround(boat, 0, 'lily_pad');
}

export const BOAT: Brain = defineBrain({ tick: breakLilyPads });
