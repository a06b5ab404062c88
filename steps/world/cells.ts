import { type BlockSpec, formatBlockSpec } from '../../src/formats/block-spec.ts';
import { UPDATE_ALL } from '../../src/port/level.ts';
import type { ChunkCells, ServerLevel } from '../../src/sim/index.ts';
import {
  SECTION_CELLS,
  type Section,
  updateComparators,
  updateIfSwitched,
} from '../../src/sim/index.ts';
import type { StateId } from '../../src/voxel/block-state.ts';
import { type Box, boxSize, forEachCell, formatBox, volume } from '../../src/voxel/box.ts';
import { DEFAULT_GAME } from '../../src/voxel/game-version.ts';
import { InputError } from '../../src/voxel/input-error.ts';
import type { BlockPos } from '../../src/voxel/pos.ts';
import type { Registry } from '../../src/voxel/registry.ts';
import {
  type Compound,
  compoundIncludes,
  listTag,
  sameCompound,
  tag,
} from '../../src/voxel/tag.ts';
import { upgradeData } from '../../src/voxel/upgrade.ts';

const BOX_CELLS_MAX = 64_000_000;
export const BOX_SIDE_MAX = 4096;

/** The game shows an empty list for a container that was never filled. */
const NO_ITEMS = { Items: listTag('compound', []) };

export interface Cell {
  readonly state: StateId;
  readonly nbt?: Compound;
}

export function limitBox(box: Box): Box {
  const size = boxSize(box);
  if (volume(size) > BOX_CELLS_MAX || Math.max(...size) > BOX_SIDE_MAX) {
    const limit = `${BOX_CELLS_MAX} blocks or ${BOX_SIDE_MAX} a side`;
    throw new InputError(`${formatBox(box)} is over the limit of ${limit}`);
  }
  return box;
}

/** A step's tags. Its stacks may be spelt as in 1.20.1, so that a scenario runs in any release. */
function tagsOf({ game }: Registry, { nbt = {} }: BlockSpec): Compound {
  return game === DEFAULT_GAME ? nbt : upgradeData(nbt, DEFAULT_GAME.dataVersion, game.dataVersion);
}

/** The exact block that a step's text stands for: default properties, and the block entity's id. */
export function resolveCell(registry: Registry, spec: BlockSpec): Cell {
  const state = registry.resolve(spec.state);
  const { blockEntity, shortName } = registry.blockOf(state);
  if (!blockEntity && spec.nbt)
    throw new InputError(`${shortName} has no block entity to hold tags`);
  if (!blockEntity) return { state };
  const { x: _x, y: _y, z: _z, ...data } = tagsOf(registry, spec);
  return { state, nbt: { id: tag('string', blockEntity), ...data } };
}

export function formatCell(registry: Registry, { state, nbt }: Cell): string {
  return formatBlockSpec({ state: registry.describe(state), nbt });
}

/** As `/fill`: containers are emptied rather than spilled. */
export function fillCells(level: ServerLevel, box: Box, spec: BlockSpec): void {
  const { state, nbt } = resolveCell(level.registry, spec);
  forEachCell(box, (x, y, z) => {
    level.setBlockEntity(x, y, z, undefined);
    const before = level.getBlock(x, y, z);
    if (level.setBlock(x, y, z, state, UPDATE_ALL)) updateIfSwitched(level, x, y, z, before);
    if (!nbt || level.registry.blockIds[level.getBlock(x, y, z)] !== level.registry.blockIds[state])
      return;
    level.setBlockEntity(x, y, z, nbt);
    if (spec.nbt) updateComparators(level, x, y, z);
  });
}

/** A test of only the properties that are given. A misspelt one is an error. */
export function stateMatcher(registry: Registry, spec: BlockSpec): (state: StateId) => boolean {
  const wanted = resolveCell(registry, spec).state;
  const keys = Object.keys(spec.state.properties);
  const { blockIds } = registry;
  return (state) =>
    state === wanted ||
    (blockIds[state] === blockIds[wanted] &&
      keys.every((key) => registry.get(state, key) === registry.get(wanted, key)));
}

/** The same, and of the tags that are given. */
export function cellMatcher(
  registry: Registry,
  spec: BlockSpec,
): (cell: Cell, pos: BlockPos) => boolean {
  const matches = stateMatcher(registry, spec);
  // An engine places an older file's stacks as they were saved.
  const spellings = [...new Set([tagsOf(registry, spec), spec.nbt ?? {}])];
  return ({ state, nbt }, pos) => {
    if (!matches(state)) return false;
    if (!spec.nbt) return true;
    const [x, y, z] = pos.map((coordinate) => tag('int', coordinate));
    const data = { ...NO_ITEMS, ...nbt, x, y, z };
    return nbt !== undefined && spellings.some((tags) => compoundIncludes(data, tags));
  };
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.state === b.state && sameCompound(a.nbt, b.nbt);
}

export function cellIn(cells: ChunkCells, pos: BlockPos): Cell {
  const { blockEntities } = cells;
  const nbt =
    blockEntities.size > 0 ? blockEntities.get(cells.cellKey(pos[0], pos[1], pos[2])) : undefined;
  return { state: cells.getBlock(pos[0], pos[1], pos[2]), nbt };
}

/** Loads the chunk if need be. */
export function cellAt(level: ServerLevel, pos: BlockPos): Cell {
  return { state: level.getBlock(...pos), nbt: level.getBlockEntity(...pos) };
}

function bytesOf({ cells }: Section): Uint8Array {
  return new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength);
}

function sameCells(a: Section, b: Section): boolean {
  return a === b || Buffer.compare(bytesOf(a), bytesOf(b)) === 0;
}

function differingStates(a: readonly Section[], b: readonly Section[]): number[] {
  const keys: number[] = [];
  for (let index = 0; index < a.length; index++) {
    if (sameCells(a[index], b[index])) continue;
    const { cells } = a[index];
    const others = b[index].cells;
    for (let cell = 0; cell < SECTION_CELLS; cell++) {
      if (cells[cell] !== others[cell]) keys.push(index * SECTION_CELLS + cell);
    }
  }
  return keys;
}

/** The keys of the cells whose state or block entity differs, in order. */
export function differingCells(a: ChunkCells, b: ChunkCells): number[] {
  const keys = differingStates(a.sections, b.sections);
  if (a.blockEntities.size + b.blockEntities.size === 0) return keys;
  a.blockEntities.forEach((data, key) => {
    const other = b.blockEntities.get(key);
    if (other !== data && !(other && sameCompound(data, other))) keys.push(key);
  });
  for (const key of b.blockEntities.keys()) if (!a.blockEntities.has(key)) keys.push(key);
  if (keys.length === 0) return keys;
  return [...new Set(keys)].sort((first, second) => first - second);
}
