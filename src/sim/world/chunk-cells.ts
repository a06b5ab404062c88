import { AIR, type StateId } from '../../voxel/block-state.ts';
import { IS_AIR } from '../../voxel/flags.ts';
import { type BlockPos, sectionIndex } from '../../voxel/pos.ts';
import type { Registry } from '../../voxel/registry.ts';
import type { Compound } from '../../voxel/tag.ts';
import { EMPTY_SECTION, SECTION_CELLS, type Section } from './section.ts';

const NO_ATTACHMENTS = Object.freeze({});

/** A chunk's states and block entities, in world coordinates. Nothing here causes an update. */
export class ChunkCells {
  /** By `cellKey`. */
  readonly blockEntities: Map<number, Compound>;
  /** Numbers that mods keep with the chunk. Replaced, never changed, so snapshots share it. */
  attachments: Readonly<Record<string, number>> = NO_ATTACHMENTS;

  constructor(
    readonly registry: Registry,
    readonly x: number,
    readonly z: number,
    readonly minY: number,
    /** From the bottom up. */
    readonly sections: Section[],
    blockEntities?: ReadonlyMap<number, Compound>,
  ) {
    this.blockEntities = new Map(blockEntities);
  }

  /** The section's number times 4096, plus the cell's index in it. */
  cellKey(x: number, y: number, z: number): number {
    return ((y - this.minY) << 8) | ((z & 15) << 4) | (x & 15);
  }

  cellPos(key: number): BlockPos {
    return [this.x * 16 + (key & 15), (key >> 8) + this.minY, this.z * 16 + ((key >> 4) & 15)];
  }

  getBlock(x: number, y: number, z: number): StateId {
    const index = (y - this.minY) >> 4;
    if (index < 0 || index >= this.sections.length) return AIR;
    return this.sections[index].cells[sectionIndex(x, y, z)];
  }

  /** The highest cell of a column that is not air; one below the bottom if there is none. */
  height(x: number, z: number): number {
    const { sections, minY } = this;
    const { flags } = this.registry;
    for (let index = sections.length - 1; index >= 0; index--) {
      if (sections[index] === EMPTY_SECTION) continue;
      const { cells } = sections[index];
      for (let y = 15; y >= 0; y--) {
        if (!(flags[cells[sectionIndex(x, y, z)]] & IS_AIR)) return minY + index * 16 + y;
      }
    }
    return minY - 1;
  }

  putBlock(x: number, y: number, z: number, state: StateId): void {
    this.ownSection(y).put(sectionIndex(x, y, z), state, this.registry.flags[state]);
  }

  /** The section at this height, ready to be written. */
  ownSection(y: number): Section {
    const index = (y - this.minY) >> 4;
    if (this.sections[index].shared) this.sections[index] = this.sections[index].copy();
    return this.sections[index];
  }

  sectionLayer(layer: string, y: number): Uint8Array | undefined {
    return this.sections[(y - this.minY) >> 4]?.layers?.get(layer);
  }

  getLayer(layer: string, x: number, y: number, z: number): number {
    return this.sectionLayer(layer, y)?.[sectionIndex(x, y, z)] ?? 0;
  }

  setLayer(layer: string, x: number, y: number, z: number, value: number): void {
    if (this.getLayer(layer, x, y, z) === value) return;
    const section = this.ownSection(y);
    section.layers ??= new Map();
    const bytes = section.layers.get(layer) ?? new Uint8Array(SECTION_CELLS);
    section.layers.set(layer, bytes);
    bytes[sectionIndex(x, y, z)] = value;
  }

  /** An independent copy. It costs no cells until one side writes. */
  snapshot(): ChunkCells {
    for (const section of this.sections) section.shared = true;
    const { registry, x, z, minY, sections, blockEntities } = this;
    const copy = new ChunkCells(registry, x, z, minY, sections.slice(), blockEntities);
    copy.attachments = this.attachments;
    return copy;
  }
}
