import type { Entity, SpawnReason } from '../../port/entity.ts';
import { Refusal } from '../../port/refusal.ts';
import type { GenerationRegion, ProtoChunk } from '../../port/worldgen.ts';
import type { StateId } from '../../voxel/block-state.ts';
import { HAS_BLOCK_ENTITY } from '../../voxel/flags.ts';
import { cellOf } from '../../voxel/pos.ts';
import type { Registry } from '../../voxel/registry.ts';
import type { Compound } from '../../voxel/tag.ts';
import { admitSpawn } from '../entities/spawn-check.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { ProtoView } from './proto-view.ts';
import { FULL } from './status.ts';
import type { UnfinishedChunk } from './unfinished-chunk.ts';

/** The three by three chunks that one chunk's decoration works in. */
export class Region implements GenerationRegion {
  /** What is being placed. */
  feature = '';
  readonly centre: ProtoChunk;
  readonly registry: Registry;
  readonly dimension: string;
  readonly minY: number;
  readonly maxY: number;
  private readonly views: readonly ProtoView[];

  /** `chunks` are by z, then x. */
  constructor(
    private readonly level: ServerLevel,
    private readonly chunks: readonly UnfinishedChunk[],
  ) {
    this.views = chunks.map((chunk) => new ProtoView(level, chunk, this));
    this.centre = this.views[4];
    this.registry = level.registry;
    this.dimension = level.dimension;
    this.minY = level.minY;
    this.maxY = level.maxY;
  }

  chunkAt(x: number, z: number): ProtoChunk {
    const index = this.indexOf(x, z);
    if (index < 0) throw new Refusal(`column ${x},${z} is outside the generation region`);
    return this.views[index];
  }

  getBlock(x: number, y: number, z: number): StateId {
    return this.chunkAt(x, z).getBlock(x, y, z);
  }

  setBlock(x: number, y: number, z: number, state: StateId): boolean {
    const index = this.indexOf(x, z);
    if (index < 0) {
      this.level.server.simulation.log(`${this.feature} wrote beyond its radius at ${x},${y},${z}`);
      return false;
    }
    if (!this.allows(x, z)) return false;
    const view = this.views[index];
    if (this.registry.flags[view.getBlock(x, y, z)] & HAS_BLOCK_ENTITY) {
      view.setBlockEntity(x, y, z, undefined);
    }
    return view.setBlock(x, y, z, state);
  }

  getBlockEntity(x: number, y: number, z: number): Compound | undefined {
    return this.allows(x, z) ? this.chunkAt(x, z).getBlockEntity(x, y, z) : undefined;
  }

  setBlockEntity(x: number, y: number, z: number, data: Compound | undefined): void {
    if (this.allows(x, z)) this.chunkAt(x, z).setBlockEntity(x, y, z, data);
  }

  getLayer(layer: string, x: number, y: number, z: number): number {
    return this.chunkAt(x, z).getLayer(layer, x, y, z);
  }

  setLayer(layer: string, x: number, y: number, z: number, value: number): void {
    if (this.allows(x, z)) this.chunkAt(x, z).setLayer(layer, x, y, z, value);
  }

  addEntity(entity: Entity): boolean {
    const [x, y, z] = cellOf([entity.x, entity.y, entity.z]);
    this.chunkAt(x, z);
    const chunk = this.chunks[this.indexOf(x, z)];
    if (!this.allows(x, z) || chunk.status === FULL) return false;
    this.level.observers.onDecoration?.(this.level, x, y, z, this.feature);
    chunk.entities = [...chunk.entities, entity];
    chunk.dirty = true;
    return true;
  }

  spawn(entity: Entity, reason: SpawnReason): void {
    if (admitSpawn(this.level.server, this.dimension, entity, reason)) this.addEntity(entity);
  }

  private allows(x: number, z: number): boolean {
    return this.level.server.hooks.allowRegionAccess?.(this.dimension, x, z) !== false;
  }

  private indexOf(x: number, z: number): number {
    const column = (x >> 4) - this.centre.x + 1;
    const row = (z >> 4) - this.centre.z + 1;
    return column >>> 0 < 3 && row >>> 0 < 3 ? row * 3 + column : -1;
  }
}
