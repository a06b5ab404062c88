import { UPDATE_ALL } from '../../../port/level.ts';
import { AIR } from '../../../voxel/block-state.ts';
import { type Brain, defineBrain } from '../brain.ts';
import type { ServerEntity } from '../entity.ts';
import { mayGrief } from '../griefing.ts';
import { roam } from './roaming.ts';

const SPREAD = 0.25;

function layTrail(golem: ServerEntity): void {
  const { level, cellY } = golem;
  for (let z = Math.floor(golem.z - SPREAD) | 0; z <= golem.z + SPREAD; z++) {
    for (let x = Math.floor(golem.x - SPREAD) | 0; x <= golem.x + SPREAD; x++) {
      if (level.getBlock(x, cellY, z) !== AIR) continue;
      const snow = level.registry.state('snow');
      if (!mayGrief(golem)) return;
      if (level.shapes.survives(level, snow, x, cellY, z)) {
        level.setBlock(x, cellY, z, snow, UPDATE_ALL);
      }
    }
  }
}

export const SNOW_GOLEM: Brain = defineBrain({ tick: layTrail, think: roam });
