import { UPDATE_ALL } from '../../port/level.ts';
import type { Random } from '../../port/random.ts';
import { AIR } from '../../voxel/block-state.ts';
import { HOLDS_LAVA, HOLDS_WATER, IS_AIR, OPAQUE_CUBE } from '../../voxel/flags.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import type { Registry } from '../../voxel/registry.ts';
import type { Cause } from '../kernel/cause.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { lightFire } from './fire.ts';
import { isTnt } from './tnt.ts';

export interface Blast {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly power: number;
  readonly fire?: boolean;
  /** Entities are hurt and no block breaks, as when `mobGriefing` is off. */
  readonly keepBlocks?: boolean;
  /** Every block drops, as with TNT. Otherwise one in `power` does. */
  readonly dropAll?: boolean;
}

const STEP = Math.fround(0.3);
const STEP_COST = Math.fround(0.22500001);
const FLUID_COST = (100 + STEP) * STEP;

interface BlastTables {
  /** One step along each of the 1,352 rays: x, y and z. */
  readonly rays: Float64Array;
  /** What a step through each state takes from a ray. */
  readonly costs: Float32Array;
}

function blastTables(registry: Registry): BlastTables {
  const rays: number[] = [];
  for (let point = 0; point < 4096; point++) {
    const x = (point >> 8) / 7.5 - 1;
    const y = ((point >> 4) & 15) / 7.5 - 1;
    const z = (point & 15) / 7.5 - 1;
    if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1) continue;
    const scale = STEP / Math.sqrt(x * x + y * y + z * z);
    rays.push(x * scale, y * scale, z * scale);
  }
  const { flags, stateCount } = registry;
  const costs = new Float32Array(stateCount);
  for (const { firstState, stateCount, resistance } of registry.blocks) {
    const cost = flags[firstState] & IS_AIR ? 0 : (resistance + STEP) * STEP;
    costs.fill(cost, firstState, firstState + stateCount);
  }
  for (let state = 0; state < stateCount; state++) {
    if (flags[state] & (HOLDS_WATER | HOLDS_LAVA))
      costs[state] = Math.max(costs[state], FLUID_COST);
  }
  return { rays: Float64Array.from(rays), costs };
}

/** Every cell that a ray reaches with strength left, air included. */
function castRays(level: ServerLevel, blast: Blast, random: Random): BlockPos[] {
  const { rays, costs } = level.registry.derive(blastTables);
  const { floor, fround } = Math;
  const radius = Math.ceil(((blast.power * 1.3) / STEP_COST) * STEP) + 1;
  const width = 2 * radius + 1;
  const listed = new Uint8Array(width * width * width);
  const [lowX, lowY, lowZ] = [blast.x, blast.y, blast.z].map((centre) => floor(centre) - radius);
  const cells: BlockPos[] = [];
  for (let ray = 0; ray < rays.length; ray += 3) {
    let strength = fround(blast.power * (0.7 + 0.6 * random.float()));
    let { x, y, z } = blast;
    let cell = -1;
    let cost = 0;
    for (; strength > 0; strength = fround(strength - STEP_COST)) {
      const cellX = floor(x);
      const cellY = floor(y);
      const cellZ = floor(z);
      const index = ((cellY - lowY) * width + cellZ - lowZ) * width + cellX - lowX;
      if (index !== cell) {
        if (cellY < level.minY || cellY > level.maxY) break;
        cost = costs[level.getBlock(cellX, cellY, cellZ)];
        cell = index;
      }
      strength = fround(strength - cost);
      if (strength > 0 && listed[index] === 0) {
        listed[index] = 1;
        cells.push([cellX, cellY, cellZ]);
      }
      x += rays[ray];
      y += rays[ray + 1];
      z += rays[ray + 2];
    }
  }
  return cells;
}

/** Items drop and TNT is primed for every listed block, whether or not its write goes through. */
function clearCells(level: ServerLevel, blast: Blast, cells: BlockPos[], random: Random): void {
  for (const [x, y, z] of random.shuffle(cells)) {
    const state = level.getBlock(x, y, z);
    if (level.registry.flags[state] & IS_AIR) continue;
    const chains = isTnt(level, state);
    if (!chains && (blast.dropAll || random.chance(1 / blast.power))) {
      level.dropResources(x, y, z, state);
    }
    level.setBlock(x, y, z, AIR, UPDATE_ALL);
    if (chains) level.entities.addPrimedTnt(x, y, z, 10 + random.int(20));
  }
}

function scatterFire(level: ServerLevel, cells: readonly BlockPos[], random: Random): void {
  for (const [x, y, z] of cells) {
    const isOnFloor = level.registry.flags[level.getBlock(x, y - 1, z)] & OPAQUE_CUBE;
    if (random.int(3) === 0 && isOnFloor) lightFire(level, x, y, z);
  }
}

function detonate(level: ServerLevel, blast: Blast): void {
  const { hooks, players } = level.server;
  const random = level.mechanics.random('explosions');
  const reached = blast.keepBlocks && !blast.fire ? [] : castRays(level, blast, random);
  level.entities.hurtByExplosion(blast.x, blast.y, blast.z, blast.power);
  const cells = hooks.filterExplosion?.(reached, level) ?? reached;
  if (!blast.keepBlocks) clearCells(level, blast, cells, random);
  if (blast.fire) scatterFire(level, cells, random);
  players.sendExplosion(level, blast, blast.keepBlocks ? [] : cells);
}

export function explode(level: ServerLevel, blast: Blast): void {
  const { trace } = level;
  const pos: BlockPos = [Math.floor(blast.x), Math.floor(blast.y), Math.floor(blast.z)];
  const cause: Cause = { kind: 'explosion', name: 'explosion', pos, parent: trace.cause };
  const around = level.server.hooks.aroundWorldAct;
  trace.because(cause, () => {
    trace.event('explosion', `power ${blast.power}`, level, pos);
    if (around) around(() => detonate(level, blast), level, { kind: 'explosion', pos });
    else detonate(level, blast);
  });
}
