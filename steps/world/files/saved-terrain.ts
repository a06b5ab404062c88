import { LRUCache } from 'lru-cache';
import type { SavedChunk, SavedSection } from '../../../src/formats/anvil/chunk.ts';
import type { Save } from '../../../src/formats/anvil/save.ts';
import { openSave } from '../../../src/formats/files/read.ts';
import type { ServerLevel } from '../../../src/sim/index.ts';
import { ChunkCells, EMPTY_SECTION, SECTION_CELLS, Section } from '../../../src/sim/index.ts';
import { TICKS_RANDOMLY } from '../../../src/voxel/flags.ts';
import { at, InputError } from '../../../src/voxel/input-error.ts';
import type { Registry } from '../../../src/voxel/registry.ts';

const CHUNKS_KEPT = 1024;

function toSection(
  { palette, cells }: SavedSection,
  registry: Registry,
  dataVersion: number,
): Section {
  const states = palette.map((state) => registry.resolve(state, dataVersion));
  const section = new Section(new Uint16Array(SECTION_CELLS).fill(states[0]));
  if (cells)
    for (let index = 0; index < SECTION_CELLS; index++) section.cells[index] = states[cells[index]];
  if (states.some((state) => registry.flags[state] & TICKS_RANDOMLY))
    section.tickingLevels = 0xffff;
  return section;
}

export function toChunkCells(chunk: SavedChunk, { registry, minY, maxY }: ServerLevel): ChunkCells {
  const sections = new Array<Section>((maxY + 1 - minY) >> 4).fill(EMPTY_SECTION);
  for (const saved of chunk.sections) {
    const index = saved.y - (minY >> 4);
    if (sections[index]) sections[index] = toSection(saved, registry, chunk.dataVersion);
    else if (saved.palette.some(({ name }) => name !== 'minecraft:air')) {
      throw new InputError(`it has blocks at y=${saved.y * 16}, outside this dimension`);
    }
  }
  const cells = new ChunkCells(registry, chunk.x, chunk.z, minY, sections);
  for (const { pos, nbt } of chunk.blockEntities)
    cells.blockEntities.set(cells.cellKey(...pos), nbt);
  return cells;
}

/** A real save's finished chunks, as the simulator holds them. Many worlds can share one. */
export class SavedTerrain {
  private readonly save: Save;
  private readonly chunks = new LRUCache<string, ChunkCells>({ max: CHUNKS_KEPT });

  /** `name` is the path as the scenario has it. */
  constructor(
    private readonly name: string,
    readonly path: string,
  ) {
    this.save = openSave(path);
  }

  /** A copy, which the caller may change. */
  cells(level: ServerLevel, x: number, z: number): ChunkCells | undefined {
    const key = `${level.dimension} ${x},${z}`;
    const known = this.chunks.get(key);
    if (known?.registry === level.registry) return known.snapshot();
    const chunk = at(this.name, () => this.save.chunk(x, z));
    if (chunk?.status !== 'full') return undefined;
    const cells = at(`${this.name}: chunk ${x},${z}`, () => toChunkCells(chunk, level));
    this.chunks.set(key, cells);
    return cells.snapshot();
  }
}
