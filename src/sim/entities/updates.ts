import { AIR } from '../../voxel/block-state.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { land, touchBlock } from './contact.ts';
import type { ServerEntity } from './entity.ts';
import type { Category } from './entity-types.ts';
import { isSupported, move } from './motion.ts';

/** A bug in an entity's own code, as a mod's might have. It costs the entity, not the server. */
export class EntityFault extends Error {}

/** Items and stuck arrows far outnumber mobs, so those at rest are looked at only this often. */
const REST_TICKS = 32;
const VOID_DEPTH = 64;
const SEAT_HEIGHT = 0.75;

/** Updates a level's entities, each inside the engines' hook. */
export class EntityUpdates {
  /** The one whose update is running. */
  current: ServerEntity | undefined = undefined;
  private ticks = 0;
  private readonly awake: ServerEntity[] = [];
  /** By the tick at which they are due, modulo `REST_TICKS`. */
  private readonly resting: (ServerEntity[] | undefined)[] = new Array(REST_TICKS).fill(undefined);
  private readonly runCurrent = (): void => this.run(this.current as ServerEntity);

  constructor(private readonly level: ServerLevel) {}

  /** Its first update comes in the next round. */
  add(entity: ServerEntity): void {
    entity.restSlot = -1;
    this.awake.push(entity);
  }

  /** Called from its own update. */
  rest(entity: ServerEntity): void {
    entity.restSlot = this.ticks % REST_TICKS;
  }

  wake(entity: ServerEntity): void {
    if (entity.restSlot < 0) return;
    this.resting[entity.restSlot] = this.resting[entity.restSlot]?.filter((e) => e !== entity);
    this.add(entity);
  }

  /** Of those awake, which all mobs are. */
  count(category: Category): number {
    return this.awake.filter(({ kind, removed }) => kind.category === category && !removed).length;
  }

  tick(): void {
    const slot = ++this.ticks % REST_TICKS;
    const due = this.resting[slot];
    if (due !== undefined) this.lookAtResting(due);
    if (this.awake.length === 0) return;
    const { trace } = this.level;
    const outer = trace.cause;
    try {
      this.updateAwake(slot);
    } finally {
      trace.cause = outer;
      this.current = undefined;
    }
  }

  private updateAwake(slot: number): void {
    const { awake } = this;
    const count = awake.length;
    let kept = 0;
    for (let at = 0; at < awake.length; at++) {
      const entity = awake[at];
      if (entity.removed) continue;
      if (at < count && entity.vehicle === undefined && entity.chunk.entityTicking) {
        this.updateGuarded(entity);
      }
      if (entity.restSlot >= 0) {
        this.resting[slot] ??= [];
        this.resting[slot].push(entity);
      } else if (kept++ !== at) awake[kept - 1] = entity;
    }
    if (kept < awake.length) awake.length = kept;
  }

  private lookAtResting(due: ServerEntity[]): void {
    let kept = 0;
    for (const entity of due) {
      if (entity.removed) continue;
      const { chunk, cellX, cellY, cellZ } = entity;
      if (chunk.entityTicking) entity.age += REST_TICKS;
      const isCalm =
        entity.age < entity.brain.lifetime &&
        isSupported(entity) &&
        (cellY === entity.floorY || chunk.cells.getBlock(cellX, cellY, cellZ) === AIR);
      if (isCalm) due[kept++] = entity;
      else this.add(entity);
    }
    if (kept < due.length) due.length = kept;
  }

  private updateGuarded(entity: ServerEntity): void {
    try {
      if (entity.driver === undefined) this.update(entity);
      else this.steer(entity, entity.driver);
    } catch (error) {
      if (!(error instanceof EntityFault)) throw error;
      const faulty = this.current ?? entity;
      this.level.server.simulation.log(`Removed a ${faulty.kind.name}: ${error.message}`);
      this.level.entities.remove(faulty);
    }
  }

  /** The moves of a steered boat come from its driver's packets, outside any entity's update. */
  private steer(boat: ServerEntity, name: string): void {
    const driver = this.level.server.players.find(name);
    if (driver) driver.act({ kind: 'ride', pos: boat.cell }, () => this.run(boat));
    else this.update(boat);
  }

  private update(entity: ServerEntity): void {
    const { level } = this;
    const around = level.server.hooks.aroundEntityUpdate;
    this.current = entity;
    if (around === undefined) this.run(entity);
    else around(this.runCurrent, level, entity);
  }

  private run(entity: ServerEntity): void {
    const { level } = this;
    const { brain, order } = entity;
    this.current = entity;
    level.trace.cause = entity.cause;
    if (order !== undefined) {
      entity.order = undefined;
      order(entity);
    }
    if (++entity.age > brain.lifetime || entity.cellY < level.minY - VOID_DEPTH) {
      level.entities.remove(entity);
    }
    if (entity.vehicle === undefined && !entity.removed) {
      if (brain.fly !== undefined) brain.fly(entity);
      else if (move(entity)) land(entity);
    }
    level.trace.cause = entity.cause;
    if (!entity.removed) touchBlock(entity);
    if (brain.tick !== undefined && !entity.removed) brain.tick(entity);
    const thinks = ((this.ticks + entity.id) & 1) === 0 && !entity.docile && !entity.removed;
    if (thinks && brain.think !== undefined) brain.think(entity);
    if (entity.passengers !== undefined && !entity.removed) this.carry(entity, entity.passengers);
  }

  private carry(vehicle: ServerEntity, passengers: readonly ServerEntity[]): void {
    const seat = vehicle.y + vehicle.height * SEAT_HEIGHT;
    for (const passenger of passengers) {
      if (passenger.removed) continue;
      this.level.entities.moveTo(passenger, vehicle.x, seat, vehicle.z);
      passenger.onGround = false;
      this.update(passenger);
    }
  }
}
