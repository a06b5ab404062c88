import { AIR, type StateId } from '../../voxel/block-state.ts';

export const SECTION_CELLS = 4096;

/**
 * 16x16x16 cells. A shared section is never written again: saves, clients and snapshots hold it as
 * it is, and the chunk takes a copy at its next write.
 */
export class Section {
  shared = false;
  /** True if a cell may tick randomly. It is not cleared when the last such cell goes. */
  ticksRandomly = false;
  layers: Map<string, Uint8Array> | undefined = undefined;

  constructor(readonly cells: Uint16Array) {}

  static filledWith(state: StateId): Section {
    const section = new Section(new Uint16Array(SECTION_CELLS).fill(state));
    section.shared = true;
    return section;
  }

  copy(): Section {
    const copy = new Section(this.cells.slice());
    copy.ticksRandomly = this.ticksRandomly;
    if (this.layers) {
      copy.layers = new Map(Array.from(this.layers, ([name, bytes]) => [name, bytes.slice()]));
    }
    return copy;
  }
}

export const EMPTY_SECTION: Section = Section.filledWith(AIR);
