import { type BlockState, withoutNamespace } from '../../voxel/block-state.ts';
import { InputError } from '../../voxel/input-error.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import { type Compound, withoutKeys } from '../../voxel/tag.ts';
import { NbtView } from '../nbt/view.ts';
import { unpackCells } from '../packed-cells.ts';
import { posFromFields } from '../placed-data.ts';

/** The snapshot of 1.18 that moved a chunk's fields to its root. */
const FLAT_LAYOUT = 2844;
const SECTIONS_MAX = 256;

export interface SavedSection {
  /** In sections: -4 is the Overworld's lowest. */
  readonly y: number;
  readonly palette: readonly BlockState[];
  /** By `sectionIndex`. Absent when the palette's one state fills the section. */
  readonly cells: Uint16Array | undefined;
}

export interface SavedChunk {
  readonly x: number;
  readonly z: number;
  readonly dataVersion: number;
  /** Without namespace. Only `full` is finished. */
  readonly status: string;
  readonly sections: readonly SavedSection[];
  /** At world positions. */
  readonly blockEntities: readonly { readonly pos: BlockPos; readonly nbt: Compound }[];
}

function readSection(section: NbtView): SavedSection {
  const states = section.view('block_states');
  const palette = states.palette('palette');
  const cells =
    palette.length === 1
      ? undefined
      : unpackCells(states.bytes('data', 'longArray'), 4096, palette.length, 'section');
  return { y: section.int('Y'), palette, cells };
}

/** Reads a chunk's uncompressed NBT. */
export function decodeChunk(nbt: Uint8Array): SavedChunk {
  const root = NbtView.of(nbt);
  const dataVersion = root.has('DataVersion') ? root.int('DataVersion') : 0;
  if (dataVersion < FLAT_LAYOUT) {
    throw new InputError(
      `data version ${dataVersion} is from before 1.18; let the game upgrade the save`,
    );
  }
  // Sections past the top and bottom hold only light.
  const sections = root.views('sections').filter((section) => section.has('block_states'));
  if (sections.length > SECTIONS_MAX) throw new InputError(`it has ${sections.length} sections`);
  return {
    x: root.int('xPos'),
    z: root.int('zPos'),
    dataVersion,
    status: withoutNamespace(root.string('Status')),
    sections: sections.map(readSection),
    blockEntities: root.compounds('block_entities').map((data) => ({
      pos: posFromFields(data),
      nbt: withoutKeys(data, 'x', 'y', 'z', 'keepPacked'),
    })),
  };
}
