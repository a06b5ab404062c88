import { explode } from '../../mechanics/explosion.ts';
import { type Brain, defineBrain } from '../brain.ts';
import type { ServerEntity } from '../entity.ts';
import { mayGrief } from '../griefing.ts';
import { distanceToPlayer } from '../reach.ts';
import { halt, roam } from './roaming.ts';

const FUSE_TICKS = 30;

export function lightFuse(creeper: ServerEntity): void {
  halt(creeper);
  creeper.timer ||= FUSE_TICKS;
}

export const CREEPER: Brain = defineBrain({
  tick(creeper) {
    if (creeper.timer === 0 || --creeper.timer > 0) return;
    const { level, x, y, z } = creeper;
    level.entities.remove(creeper);
    explode(level, { x, y, z, power: creeper.charged ? 6 : 3, keepBlocks: !mayGrief(creeper) });
  },
  think(creeper) {
    if (creeper.timer > 0) return;
    if (distanceToPlayer(creeper.level, creeper, true) < 3) lightFuse(creeper);
    else roam(creeper);
  },
});
