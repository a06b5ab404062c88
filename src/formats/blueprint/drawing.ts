import type { BlockState } from '../../voxel/block-state.ts';
import { InputError } from '../../voxel/input-error.ts';
import type { Structure } from '../../voxel/structure.ts';
import { StructureBuilder } from '../../voxel/structure-builder.ts';
import { excerpt } from '../text.ts';

/** The character that leaves a cell as it is. */
export const KEEP = ' ';
/** The character that empties a cell. */
export const CLEAR = '.';
export const AIR_KEY = 'air';

/** A blueprint as it is written. Layers go up, rows go south, and characters go east. */
export interface Drawing {
  /** From a character to a block key, such as `oak_stairs[facing=west]` or `Rock_Stone`. */
  readonly palette: Readonly<Record<string, string>>;
  readonly layers: readonly (readonly string[])[];
}

/** Names a character's place in a message. All three are counted from 0. */
export type Locate = (layer: number, row: number, column: number) => string;

const byLayer: Locate = (layer, row, column) =>
  `layer ${layer + 1}, row ${row + 1}, column ${column + 1}`;

export function checkPaletteEntry(character: string, key: string): void {
  if (Array.from(character).length !== 1) {
    throw new InputError(
      `the palette maps single characters, and ${excerpt(character)} is not one`,
    );
  }
  if (character === KEEP || (character === CLEAR && key !== AIR_KEY)) {
    throw new InputError('a space always keeps the block and a dot is always air');
  }
  if (key.trim() === '') throw new InputError(`${excerpt(character)} is given no block`);
}

function checkShape({ layers }: Drawing, locate: Locate): [number, number, number] {
  if (layers.length === 0) throw new InputError('a blueprint needs at least one layer');
  const depth = layers[0].length;
  const width = Array.from(layers[0][0] ?? '').length;
  if (width === 0) throw new InputError(`${locate(0, 0, 0)}: the first row is missing or empty`);
  for (const [y, rows] of layers.entries()) {
    if (rows.length !== depth) {
      const place = locate(y, Math.min(rows.length, depth), 0);
      throw new InputError(
        `${place}: this layer is ${rows.length} deep, but the first is ${depth}`,
      );
    }
    for (const [z, row] of rows.entries()) {
      const { length } = Array.from(row);
      if (length === width) continue;
      const place = locate(y, z, Math.min(length, width));
      throw new InputError(`${place}: this row is ${length} wide, but the first is ${width}`);
    }
  }
  return [width, layers.length, depth];
}

/** Lays a drawing out. Block keys belong to no one game, so each is a palette entry's whole name. */
export function layOut(drawing: Drawing, locate: Locate = byLayer): Structure {
  const states = new Map<string, BlockState>([[CLEAR, { name: AIR_KEY, properties: {} }]]);
  for (const [character, key] of Object.entries(drawing.palette)) {
    checkPaletteEntry(character, key);
    states.set(character, { name: key, properties: {} });
  }
  const builder = new StructureBuilder(checkShape(drawing, locate));
  let index = 0;
  for (const [y, rows] of drawing.layers.entries()) {
    for (const [z, row] of rows.entries()) {
      for (const [x, character] of Array.from(row).entries()) {
        const state = states.get(character);
        if (state) builder.cells[index] = builder.indexOf(state);
        else if (character !== KEEP) {
          throw new InputError(`${locate(y, z, x)}: ${describe(character)} is not in the palette`);
        }
        index++;
      }
    }
  }
  return builder.build();
}

/** A no-break space looks like a space, so what cannot be seen is given by its code. */
function describe(character: string): string {
  if (!/[\s\p{C}]/u.test(character)) return `"${character}"`;
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}
