import { MOVED_BY_PISTON, SKIP_SHAPES, UPDATE_ALL, UPDATE_CLIENTS } from '../../../port/level.ts';
import { AIR, type BlockState, type StateId } from '../../../voxel/block-state.ts';
import type { Direction } from '../../../voxel/direction.ts';
import { HAS_BLOCK_ENTITY, HOLDS_WATER, WATERLOGGABLE } from '../../../voxel/flags.ts';
import { InputError } from '../../../voxel/input-error.ts';
import { type BlockPos, samePos } from '../../../voxel/pos.ts';
import type { Registry } from '../../../voxel/registry.ts';
import { type Compound, tag } from '../../../voxel/tag.ts';
import { OWN_BLOCK_ENTITY } from '../../world/block-updates.ts';
import type { Chunk } from '../../world/chunk.ts';
import type { ServerLevel } from '../../world/server-level.ts';

const TRAVEL_TICKS = 2;

/** What a `moving_piston` cell carries. */
export interface Cargo {
  readonly state: StateId;
  /** Of the piston. */
  readonly facing: Direction;
  readonly extending: boolean;
  /** It is the piston's own head or base. */
  readonly source: boolean;
}

interface MovingBlock {
  readonly cargo: Cargo;
  readonly pos: BlockPos;
  readonly piston: BlockPos;
  readonly chunk: Chunk;
  readonly cell: number;
  /** Its block entity. Once the cell holds another, this block is gone. */
  data: Compound | undefined;
  ticksLeft: number;
}

function knownTags(): Map<number, Compound> {
  return new Map();
}

function stateToTag({ name, properties }: BlockState): Compound {
  const pairs = Object.entries(properties).map(([key, value]) => [key, tag('string', value)]);
  return { Name: tag('string', name), Properties: tag('compound', Object.fromEntries(pairs)) };
}

function stateFromTag({ Name, Properties }: Compound): BlockState {
  const fields = Object.entries(Properties?.type === 'compound' ? Properties.value : {});
  const pairs = fields.map(([key, field]) => [key, String(field?.value)]);
  return { name: String(Name?.value), properties: Object.fromEntries(pairs) };
}

/** The game's block entity, so that a save made in mid-stroke loses nothing. */
function cargoToTag(
  registry: Registry,
  known: Map<number, Compound>,
  { state, facing, extending, source }: Cargo,
): Compound {
  const key = (state << 5) | (facing << 2) | (extending ? 2 : 0) | (source ? 1 : 0);
  const cached = known.get(key);
  if (cached) return cached;
  const data = {
    id: tag('string', 'minecraft:piston'),
    blockState: tag('compound', stateToTag(registry.describe(state))),
    facing: tag('int', facing),
    extending: tag('byte', Number(extending)),
    source: tag('byte', Number(source)),
  };
  known.set(key, data);
  return data;
}

/** As in the game, a block that cannot be read is air. */
function cargoFromTag(registry: Registry, data: Compound): Cargo {
  let state = AIR;
  try {
    if (data.blockState?.type === 'compound')
      state = registry.resolve(stateFromTag(data.blockState.value));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const facing = (Math.abs(Number(data.facing?.value) | 0) % 6) as Direction;
  return {
    state,
    facing,
    extending: data.extending?.value === 1,
    source: data.source?.value === 1,
  };
}

function land(level: ServerLevel, block: MovingBlock, carried: StateId): void {
  const { registry } = level;
  const { pos, chunk, cell, data } = block;
  const x = pos[0];
  const y = pos[1];
  const z = pos[2];
  block.data = undefined;
  const state = level.shapes.settle(level, carried, x, y, z);
  if (state === AIR && carried !== AIR) {
    level.setBlock(x, y, z, carried, UPDATE_CLIENTS | SKIP_SHAPES | MOVED_BY_PISTON);
    level.destroyBlock(x, y, z, true);
    return;
  }
  const flags = registry.flags[state];
  const isLogged = flags & WATERLOGGABLE && flags & HOLDS_WATER;
  const dry = isLogged ? registry.with(state, 'waterlogged', false) : state;
  const own = flags & HAS_BLOCK_ENTITY ? 0 : OWN_BLOCK_ENTITY;
  chunk.cells.blockEntities.delete(cell);
  if (!level.setBlock(x, y, z, dry, UPDATE_ALL | MOVED_BY_PISTON | own)) {
    chunk.cells.blockEntities.set(cell, data as Compound);
  } else if (level.behaviours[registry.blockIds[dry]]) level.updates.recheck(x, y, z);
}

function isThere({ chunk, cell, data }: MovingBlock): boolean {
  return data !== undefined && chunk.cells.blockEntities.get(cell) === data;
}

function landAll(
  level: ServerLevel,
  blocks: readonly MovingBlock[],
  from: number,
  to: number,
): void {
  for (let at = from; at < to; at++) {
    const block = blocks[at];
    if (block.ticksLeft < 0 && isThere(block)) land(level, block, block.cargo.state);
  }
}

/** Returns for how many the time is up. */
function countDown(blocks: readonly MovingBlock[]): number {
  let due = 0;
  for (const block of blocks) if (block.chunk.blockTicking && --block.ticksLeft < 0) due++;
  return due;
}

/** The blocks of a level that pistons have in motion. */
export class MovingBlocks {
  private blocks: MovingBlock[] = [];
  private readonly tags: Map<number, Compound>;

  constructor(private readonly level: ServerLevel) {
    this.tags = level.registry.derive(knownTags);
  }

  /** Turns a cell into `placeholder`, a `moving_piston`, which lands as the cargo. */
  start(pos: BlockPos, placeholder: StateId, flags: number, cargo: Cargo, piston: BlockPos): void {
    const { level } = this;
    const x = pos[0];
    const y = pos[1];
    const z = pos[2];
    const chunk = level.chunks.get(x >> 4, z >> 4);
    const cell = chunk.cells.cellKey(x, y, z);
    const data = cargoToTag(level.registry, this.tags, cargo);
    // The write marks the cell for saving and sending. No block that pistons overwrite holds items.
    if (!level.setBlock(x, y, z, placeholder, flags | OWN_BLOCK_ENTITY)) return;
    chunk.cells.blockEntities.set(cell, data);
    this.blocks.push({ cargo, pos, piston, chunk, cell, data, ticksLeft: TRAVEL_TICKS });
  }

  /** Takes up a block entity that was loaded or placed. */
  resume(chunk: Chunk, cell: number): void {
    const data = chunk.cells.blockEntities.get(cell) as Compound;
    const pos = chunk.cells.cellPos(cell);
    const cargo = cargoFromTag(this.level.registry, data);
    this.blocks.push({ cargo, pos, piston: pos, chunk, cell, data, ticksLeft: TRAVEL_TICKS });
  }

  forget(chunk: Chunk): void {
    if (this.blocks.length > 0) this.blocks = this.blocks.filter((block) => block.chunk !== chunk);
  }

  cargoAt(pos: BlockPos): Cargo | undefined {
    return this.find(pos)?.cargo;
  }

  /** Ends a move at once. A head that was still on its way out vanishes. */
  finish(pos: BlockPos): void {
    const block = this.find(pos);
    if (block) land(this.level, block, block.cargo.source ? AIR : block.cargo.state);
  }

  tick(): void {
    const { blocks, level } = this;
    if (blocks.length === 0) return;
    const due = countDown(blocks);
    if (due === 0) return;
    this.blocks = due === blocks.length ? [] : blocks.filter(({ ticksLeft }) => ticksLeft >= 0);
    // All the blocks of one stroke land as one act.
    for (let next = 0; next < blocks.length; ) {
      const first = next++;
      const { piston, ticksLeft } = blocks[first];
      if (ticksLeft >= 0) continue;
      while (next < blocks.length && blocks[next].piston === piston) next++;
      const end = next;
      level.mechanics.act(
        'piston',
        piston[0],
        piston[1],
        piston[2],
        AIR,
        () => landAll(level, blocks, first, end),
        'piston',
      );
    }
  }

  private find(pos: BlockPos): MovingBlock | undefined {
    if (this.level.getBlockEntity(pos[0], pos[1], pos[2]) === undefined) return undefined;
    return this.blocks.find((block) => samePos(block.pos, pos) && isThere(block));
  }
}
