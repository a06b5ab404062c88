import { MOVED_BY_PISTON, SKIP_SHAPES, UPDATE_ALL, UPDATE_CLIENTS } from '../../../port/level.ts';
import { AIR, type BlockState, type StateId } from '../../../voxel/block-state.ts';
import type { Direction } from '../../../voxel/direction.ts';
import { HOLDS_WATER, WATERLOGGABLE } from '../../../voxel/flags.ts';
import { InputError } from '../../../voxel/input-error.ts';
import { type BlockPos, samePos } from '../../../voxel/pos.ts';
import type { Registry } from '../../../voxel/registry.ts';
import { type Compound, tag } from '../../../voxel/tag.ts';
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
function cargoToTag(registry: Registry, { state, facing, extending, source }: Cargo): Compound {
  const known = registry.derive(knownTags);
  const key = (state << 5) | (facing << 2) | (extending ? 2 : 0) | (source ? 1 : 0);
  const data = known.get(key) ?? {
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

function put(level: ServerLevel, x: number, y: number, z: number, carried: StateId): void {
  const { registry } = level;
  const state = level.shapes.settle(level, carried, x, y, z);
  if (state === AIR && carried !== AIR) {
    level.setBlock(x, y, z, carried, UPDATE_CLIENTS | SKIP_SHAPES | MOVED_BY_PISTON);
    level.destroyBlock(x, y, z, true);
    return;
  }
  const isLogged = (~registry.flags[state] & (WATERLOGGABLE | HOLDS_WATER)) === 0;
  const dry = isLogged ? registry.with(state, 'waterlogged', false) : state;
  level.setBlock(x, y, z, dry, UPDATE_ALL | MOVED_BY_PISTON);
  level.updates.recheck(x, y, z);
}

function isThere({ chunk, cell, data }: MovingBlock): boolean {
  return data !== undefined && chunk.cells.blockEntities.get(cell) === data;
}

/** The blocks of a level that pistons have in motion. */
export class MovingBlocks {
  private blocks: MovingBlock[] = [];

  constructor(private readonly level: ServerLevel) {}

  /** Turns a cell into `placeholder`, a `moving_piston`, which lands as the cargo. */
  start(pos: BlockPos, placeholder: StateId, flags: number, cargo: Cargo, piston: BlockPos): void {
    const { level } = this;
    const [x, y, z] = pos;
    level.setBlock(x, y, z, placeholder, flags);
    if (level.getBlock(x, y, z) !== placeholder) return;
    const chunk = level.chunks.get(x >> 4, z >> 4);
    const cell = chunk.cells.cellKey(x, y, z);
    const data = cargoToTag(level.registry, cargo);
    // The write above has marked the cell for saving and sending.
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
    if (!block) return;
    block.data = undefined;
    put(this.level, pos[0], pos[1], pos[2], block.cargo.source ? AIR : block.cargo.state);
  }

  tick(): void {
    const { blocks, level } = this;
    if (blocks.length === 0) return;
    let kept = 0;
    for (const block of blocks) {
      if (!block.chunk.blockTicking || block.ticksLeft-- > 0) {
        blocks[kept++] = block;
      } else if (isThere(block)) {
        const { pos, piston, cargo } = block;
        const land = put.bind(undefined, level, pos[0], pos[1], pos[2], cargo.state);
        level.mechanics.act('piston', piston[0], piston[1], piston[2], AIR, land, 'piston');
      }
    }
    blocks.length = kept;
  }

  private find(pos: BlockPos): MovingBlock | undefined {
    if (this.level.getBlockEntity(pos[0], pos[1], pos[2]) === undefined) return undefined;
    return this.blocks.find((block) => samePos(block.pos, pos) && isThere(block));
  }
}
