import { applyBoneMeal } from '../../mechanics/plants/bone-meal.ts';
import { ripen, stagesLeft } from '../../mechanics/plants/crops.ts';
import { type Brain, defineBrain } from '../brain.ts';
import type { ServerEntity } from '../entity.ts';
import { findBlock } from '../reach.ts';
import { roam } from './roaming.ts';

const CROPS_PER_LOAD = 10;
const FLOWER_RANGE = 5;

/** The game asks no griefing check here. */
export function pollinate(bee: ServerEntity): void {
  const { level, cellX, cellZ } = bee;
  const { registry } = level;
  for (let y = bee.cellY - 1; y >= bee.cellY - 2; y--) {
    const state = level.getBlock(cellX, y, cellZ);
    if (!registry.select('#bee_growables')[state]) continue;
    if (registry.get(state, 'berries')) applyBoneMeal(level, cellX, y, cellZ);
    else if (stagesLeft(registry, state) > 0) {
      ripen(level, cellX, y, cellZ, state);
      bee.nectar = Math.max(0, bee.nectar - 1);
    }
  }
}

function hasHive({ level, chunk }: ServerEntity): boolean {
  for (let z = chunk.z - 1; z <= chunk.z + 1; z++) {
    for (let x = chunk.x - 1; x <= chunk.x + 1; x++) {
      for (const data of level.chunks.ifLoaded(x, z)?.cells.blockEntities.values() ?? []) {
        if (data.id?.value === 'minecraft:beehive') return true;
      }
    }
  }
  return false;
}

export const BEE: Brain = defineBrain({
  think(bee) {
    const { registry, entities } = bee.level;
    if (bee.nectar > 0) {
      if (entities.random.chance(1 / 15) && hasHive(bee)) pollinate(bee);
    } else if (bee.age % 200 < 3 && findBlock(bee, FLOWER_RANGE, registry.select('#flowers'))) {
      bee.nectar = CROPS_PER_LOAD;
    }
    roam(bee);
  },
});
