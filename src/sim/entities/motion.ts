// Entities collide as upright lines: with the highest surface of each cell in their own column.

import { AIR, type StateId } from '../../voxel/block-state.ts';
import { HAS_COLLISION, HOLDS_WATER } from '../../voxel/flags.ts';
import { Geometry } from '../../voxel/geometry.ts';
import type { Registry } from '../../voxel/registry.ts';
import type { ChunkCells } from '../world/chunk-cells.ts';
import type { ServerEntity } from './entity.ts';

const WATERLINE = 0.5;
const AIR_DRAG = 0.98;
const GROUND_FRICTION = 0.55;
const SPEED_MIN = 0.01;
/** Slower than a block a tick, nothing passes through a wall. */
const SPEED_MAX = 0.99;

/** How high each state reaches for an entity in its cell. */
export class Surfaces {
  static of(registry: Registry): Surfaces {
    return new Surfaces(registry);
  }

  private readonly tops: Float32Array;

  private constructor(private readonly registry: Registry) {
    this.tops = new Float32Array(registry.stateCount).fill(-1);
  }

  top(state: StateId): number {
    const top = this.tops[state];
    return top >= 0 ? top : this.measure(state);
  }

  private measure(state: StateId): number {
    const { registry } = this;
    const { shortName } = registry.blockOf(state);
    const isThin =
      shortName === 'ladder' || (/door$/.test(shortName) && registry.is(state, 'open'));
    const collides = !isThin && (registry.flags[state] & HAS_COLLISION) !== 0;
    this.tops[state] = collides ? registry.derive(Geometry.of).top(state) : 0;
    return this.tops[state];
  }
}

/** The height at which the entity would stand in a column, or NaN if it does not fit. */
function standingHeight(entity: ServerEntity, cells: ChunkCells, x: number, z: number): number {
  const { surfaces } = entity.level.entities;
  const { cellY } = entity;
  const top = surfaces.top(cells.getBlock(x, cellY, z));
  const fence = cellY - 1 + surfaces.top(cells.getBlock(x, cellY - 1, z));
  const y = Math.max(entity.y, cellY + top, fence);
  const climbs = entity.kind.isMob && (entity.onGround || entity.kind.gravity === 0);
  if (y - entity.y > (climbs ? 1.25 : 0)) return Number.NaN;
  for (let above = cellY + 1; above < y + entity.height; above++) {
    if (surfaces.top(cells.getBlock(x, above, z)) > 0) return Number.NaN;
  }
  return y;
}

/** False if the next column stops it. A chunk that is not loaded is a wall. */
function slide(entity: ServerEntity, x: number, z: number): boolean {
  const cellX = Math.floor(x) | 0;
  const cellZ = Math.floor(z) | 0;
  if (cellX === entity.cellX && cellZ === entity.cellZ) {
    entity.x = x;
    entity.z = z;
    return true;
  }
  const { chunks, entities } = entity.level;
  const chunk = chunks.ifLoaded(cellX >> 4, cellZ >> 4);
  if (chunk === undefined) return false;
  let y = standingHeight(entity, chunk.cells, cellX, cellZ);
  if (y !== entity.y && entity.brain.onBump) {
    // It may clear its way.
    entity.brain.onBump(entity, cellX, cellZ);
    y = standingHeight(entity, chunk.cells, cellX, cellZ);
  }
  if (Number.isNaN(y)) return false;
  entities.moveTo(entity, x, y, z);
  entity.onGround = false;
  return true;
}

function limited(speed: number): number {
  return Math.max(-SPEED_MAX, Math.min(SPEED_MAX, speed));
}

function slowed(speed: number, factor: number): number {
  return Math.abs(speed) < SPEED_MIN ? 0 : speed * factor;
}

function moveSideways(entity: ServerEntity): void {
  const freeX = slide(entity, entity.x + limited(entity.vx), entity.z);
  const freeZ = slide(entity, entity.x, entity.z + limited(entity.vz));
  entity.chunk.dirty = true;
  if (!freeX || !freeZ) entity.walkTicks = 0;
  if (entity.walkTicks > 1) {
    entity.walkTicks--;
    return;
  }
  const factor = entity.onGround || entity.kind.gravity === 0 ? GROUND_FRICTION : 0.91;
  const stops = entity.walkTicks === 1;
  entity.vx = freeX && !stops ? slowed(entity.vx, factor) : 0;
  entity.vz = freeZ && !stops ? slowed(entity.vz, factor) : 0;
  entity.walkTicks = 0;
}

function rise(entity: ServerEntity): void {
  const { entities } = entity.level;
  const y = entity.y + limited(entity.vy);
  const ceiling = entity.chunk.cells.getBlock(
    entity.cellX,
    Math.floor(y + entity.height),
    entity.cellZ,
  );
  if (entities.surfaces.top(ceiling) > 0) entity.vy = 0;
  else entities.moveTo(entity, entity.x, y, entity.z);
}

/** True if it came down on something. One that a block was put into stays where it is. */
function sink(entity: ServerEntity): boolean {
  const { entities, registry } = entity.level;
  const { cells } = entity.chunk;
  const lowest = entity.y + entity.vy;
  for (let y = entity.cellY; y > lowest - 1.5; y--) {
    const state = cells.getBlock(entity.cellX, y, entity.cellZ);
    if (state === AIR) continue;
    let top = entities.surfaces.top(state);
    const isWater = top === 0 && (registry.flags[state] & HOLDS_WATER) !== 0;
    if (isWater) {
      entity.fallDistance = 0;
      if (entity.kind.floats) top = WATERLINE;
    }
    if (top === 0 || y + top < lowest) continue;
    const surface = isWater ? y + top : Math.min(entity.y, y + top);
    if (!isWater) entity.fallDistance += entity.y - surface;
    entity.floor = state;
    entity.floorY = y;
    entity.vy = 0;
    if (surface !== entity.y) entities.moveTo(entity, entity.x, surface, entity.z);
    return true;
  }
  entity.fallDistance -= entity.vy;
  entities.moveTo(entity, entity.x, lowest, entity.z);
  return false;
}

/** One tick of walking, sliding and falling. True if it has just landed. */
export function move(entity: ServerEntity): boolean {
  if (entity.vx !== 0 || entity.vz !== 0) moveSideways(entity);
  const { gravity } = entity.kind;
  if (entity.vy === 0 && (gravity === 0 || entity.onGround)) return false;
  entity.vy = gravity === 0 ? slowed(entity.vy, 0.8) : (entity.vy - gravity) * AIR_DRAG;
  entity.onGround = false;
  if (entity.vy > 0) rise(entity);
  else entity.onGround = sink(entity);
  return entity.onGround;
}
