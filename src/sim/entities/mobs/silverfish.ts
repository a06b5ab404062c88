import { UPDATE_ALL } from '../../../port/level.ts';
import type { StateId } from '../../../voxel/block-state.ts';
import { DIRECTIONS, type Direction, relative } from '../../../voxel/direction.ts';
import type { Registry } from '../../../voxel/registry.ts';
import { type Brain, defineBrain } from '../brain.ts';
import type { ServerEntity } from '../entity.ts';
import { mayGrief } from '../griefing.ts';
import { roam } from './roaming.ts';

const INFESTED = 'infested_';
const CALL_DELAY_TICKS = 20;

/** The same state of the block of that name, if there is one. */
function renamed(registry: Registry, state: StateId, name: string): StateId | undefined {
  const block = registry.findBlock(name);
  return block && block.firstState + state - registry.blockOf(state).firstState;
}

/** 1 for each state that has an infested twin. */
function hosts(registry: Registry): Uint8Array {
  const twins = registry.blocksIn(`${INFESTED}*`);
  return registry.select(twins.map(({ shortName }) => shortName.slice(INFESTED.length)).join(' '));
}

/** The silverfish is gone even if the write is refused. */
export function hide(silverfish: ServerEntity, direction: Direction): void {
  const { level, cellX, cellZ } = silverfish;
  const { registry } = level;
  const cell = relative([cellX, Math.floor(silverfish.y + 0.5), cellZ], direction);
  const host = level.getBlock(...cell);
  if (!registry.derive(hosts)[host]) return;
  const infested = renamed(registry, host, INFESTED + registry.blockOf(host).shortName);
  if (infested === undefined || !mayGrief(silverfish)) return;
  level.setBlock(...cell, infested, UPDATE_ALL);
  level.entities.remove(silverfish);
}

/** With griefing off the block still changes: it turns back into its host. */
function rouse(silverfish: ServerEntity, x: number, y: number, z: number): void {
  const { level } = silverfish;
  const state = level.getBlock(x, y, z);
  if (!mayGrief(silverfish)) {
    const name = level.registry.blockOf(state).shortName.slice(INFESTED.length);
    level.setBlock(x, y, z, renamed(level.registry, state, name) ?? state, UPDATE_ALL);
  } else if (level.destroyBlock(x, y, z, false)) {
    level.entities.add({ type: silverfish.type, x: x + 0.5, y, z: z + 0.5 });
  }
}

/** 0, 1, -1, 2, -2 and so on. */
function outwards(offset: number): number {
  return offset <= 0 ? 1 - offset : -offset;
}

function callFriends(silverfish: ServerEntity): void {
  const { level, cellX, cellY, cellZ } = silverfish;
  const infested = level.registry.select(`${INFESTED}*`);
  for (let dy = 0; dy <= 5; dy = outwards(dy)) {
    for (let dx = 0; dx <= 10; dx = outwards(dx)) {
      for (let dz = 0; dz <= 10; dz = outwards(dz)) {
        if (!infested[level.getBlock(cellX + dx, cellY + dy, cellZ + dz)]) continue;
        rouse(silverfish, cellX + dx, cellY + dy, cellZ + dz);
        if (level.entities.random.chance(0.5)) return;
      }
    }
  }
}

export const SILVERFISH: Brain = defineBrain({
  onHurt(silverfish) {
    silverfish.timer ||= CALL_DELAY_TICKS;
  },
  proceed(silverfish) {
    if (--silverfish.timer === 0) callFriends(silverfish);
  },
  think(silverfish) {
    const { random } = silverfish.level.entities;
    const isIdle = silverfish.walkTicks === 0 && silverfish.timer === 0;
    if (isIdle && random.chance(1 / 5)) hide(silverfish, random.pick(DIRECTIONS));
    else roam(silverfish);
  },
});
