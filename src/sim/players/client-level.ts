import { AIR, type BlockView, type StateId } from '../../voxel/block-state.ts';
import { DIRECTIONS, opposite, relative } from '../../voxel/direction.ts';
import { HAS_BLOCK_ENTITY, HOLDS_WATER } from '../../voxel/flags.ts';
import { type BlockPos, chunkKey, samePos } from '../../voxel/pos.ts';
import type { Registry } from '../../voxel/registry.ts';
import { tag } from '../../voxel/tag.ts';
import type { ChunkCells } from '../world/chunk-cells.ts';
import { Shapes } from '../world/shapes/shapes.ts';
import type { CellUpdate } from './packets.ts';

interface Prediction {
  readonly pos: BlockPos;
  sequence: number;
  /** What the server last said is there. */
  serverState: StateId;
}

/** A client's own copy of the world, with the changes that it has predicted. */
export class ClientLevel implements BlockView {
  /** By `chunkKey`. */
  readonly chunks = new Map<number, ChunkCells>();
  private predictions: Prediction[] = [];

  constructor(readonly registry: Registry) {}

  get isPredicting(): boolean {
    return this.predictions.length > 0;
  }

  chunkAt(x: number, z: number): ChunkCells | undefined {
    return this.chunks.get(chunkKey(x >> 4, z >> 4));
  }

  getBlock(x: number, y: number, z: number): StateId {
    return this.chunkAt(x, z)?.getBlock(x, y, z) ?? AIR;
  }

  forgetChunk(x: number, z: number): void {
    this.chunks.delete(chunkKey(x, z));
    this.predictions = this.predictions.filter(({ pos }) => pos[0] >> 4 !== x || pos[2] >> 4 !== z);
  }

  /** Data is taken only by a block entity that the client has now, whatever the server has. */
  update({ pos, state, data }: CellUpdate): void {
    const cells = this.chunkAt(pos[0], pos[2]);
    if (!cells) return;
    const prediction = this.predictionAt(pos);
    if (prediction) prediction.serverState = state;
    else this.put(cells, pos[0], pos[1], pos[2], state);
    const { blockIds, flags } = this.registry;
    if (!(flags[state] & HAS_BLOCK_ENTITY)) return;
    if (prediction && blockIds[cells.getBlock(...pos)] !== blockIds[state]) return;
    const key = cells.cellKey(pos[0], pos[1], pos[2]);
    if (data) cells.blockEntities.set(key, data);
    else cells.blockEntities.delete(key);
  }

  setBlock(pos: BlockPos, state: StateId): void {
    const cells = this.chunkAt(pos[0], pos[2]);
    if (cells) this.put(cells, pos[0], pos[1], pos[2], state);
  }

  predictBreak(pos: BlockPos, sequence: number): void {
    const isWet = this.registry.flags[this.getBlock(...pos)] & HOLDS_WATER;
    this.predict(pos, isWet ? this.registry.state('water') : AIR, sequence);
  }

  /** The six neighbours follow: a door loses its other half, and a wall its sign. */
  predict(pos: BlockPos, state: StateId, sequence: number): void {
    this.predictCell(pos, state, sequence);
    const shapes = this.registry.derive(Shapes.of);
    for (const direction of DIRECTIONS) {
      const beside = relative(pos, direction);
      const before = this.getBlock(...beside);
      const shaped = shapes.update(this, before, ...beside, opposite(direction));
      if (shaped !== before) this.predictCell(beside, shaped, sequence);
    }
  }

  /** Ends the predictions up to that one. True if any was wrong. */
  acknowledge(sequence: number): boolean {
    const ended = this.predictions.filter((prediction) => prediction.sequence <= sequence);
    this.predictions = this.predictions.filter((prediction) => prediction.sequence > sequence);
    const wrong = ended.filter(({ pos, serverState }) => this.getBlock(...pos) !== serverState);
    for (const { pos, serverState } of wrong) this.setBlock(pos, serverState);
    return wrong.length > 0;
  }

  /** A block that comes or goes has a blank block entity, or none. */
  private put(cells: ChunkCells, x: number, y: number, z: number, state: StateId): void {
    const before = cells.getBlock(x, y, z);
    if (before === state || !cells.sections[(y - cells.minY) >> 4]) return;
    cells.putBlock(x, y, z, state);
    const { flags, blockIds } = this.registry;
    if (
      !((flags[before] | flags[state]) & HAS_BLOCK_ENTITY) ||
      blockIds[before] === blockIds[state]
    )
      return;
    const { blockEntity } = this.registry.blockOf(state);
    const key = cells.cellKey(x, y, z);
    if (blockEntity) cells.blockEntities.set(key, { id: tag('string', blockEntity) });
    else cells.blockEntities.delete(key);
  }

  private predictCell(pos: BlockPos, state: StateId, sequence: number): void {
    if (!this.chunkAt(pos[0], pos[2])) return;
    const prediction = this.predictionAt(pos);
    if (prediction) prediction.sequence = sequence;
    else this.predictions.push({ pos, sequence, serverState: this.getBlock(...pos) });
    this.setBlock(pos, state);
  }

  private predictionAt(pos: BlockPos): Prediction | undefined {
    for (const prediction of this.predictions) if (samePos(prediction.pos, pos)) return prediction;
    return undefined;
  }
}
