// An isometric drawing of some cells, seen from the south-east. Pages and the viewer share it.

import { type Box, boxSize, type Columns, columnsContain } from '../../voxel/box.ts';
import type { BlockPos, Vec3 } from '../../voxel/pos.ts';

export interface Look {
  /** The state, as steps spell it. */
  readonly name: string;
  /** `#rrggbb`. */
  readonly colour: string;
  /** Six numbers for each: the low and the high corner in the cell. Air has none. */
  readonly boxes: readonly number[];
  /** It hides the faces that touch it. */
  readonly solid: boolean;
}

export interface Figure {
  readonly name: string;
  readonly pos: Vec3;
}

export interface Diorama {
  readonly box: Box;
  /** Undefined outside the box. */
  lookAt(x: number, y: number, z: number): Look | undefined;
  /** Cells to outline. */
  readonly marks: readonly BlockPos[];
  readonly areas?: readonly Columns[];
  readonly figures?: readonly Figure[];
}

export interface Painter {
  /** Points are x and y in turn. `cell` is the cell that a face belongs to. */
  face(points: readonly number[], colour: string, cell?: BlockPos): void;
  line(points: readonly number[], colour: string, width: number): void;
  label(x: number, y: number, text: string): void;
}

export const MARK_COLOUR = '#e0103a';
export const AREA_COLOUR = '#7a35d6';
export const FIGURE_COLOUR = '#ff4fa3';
export const CHUNK_COLOUR = '#1d2430';

/** A cell is 2 wide, and its top and sides are each 1 and `RISE` high. */
const RISE = 1.15;

export function isometricSize(box: Box): readonly [width: number, height: number] {
  const [width, height, depth] = boxSize(box);
  return [width + depth + 2, (width + depth) / 2 + height * RISE + 2];
}

function mix(colour: string, other: string, share: number): string {
  const channel = (hex: string, at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) =>
    Math.round(channel(colour, at) * (1 - share) + channel(other, at) * share),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

class Drawing {
  private readonly shades = new Map<string, readonly string[]>();

  constructor(
    private readonly diorama: Diorama,
    private readonly painter: Painter,
  ) {}

  draw(): void {
    const { box, marks, figures = [] } = this.diorama;
    for (let y = box.min[1]; y <= box.max[1]; y++) {
      for (let z = box.min[2]; z <= box.max[2]; z++) {
        for (let x = box.min[0]; x <= box.max[0]; x++) this.cell(x, y, z);
      }
    }
    // These go on top, so that nothing can hide them.
    for (const {
      name,
      pos: [x, y, z],
    } of figures) {
      const [left, foot] = this.project(x, y, z);
      const [head, size] = name === 'item' ? [foot, 0.2] : [foot - 1.5, 0.35];
      this.painter.line([left, foot, left, head], FIGURE_COLOUR, 0.1);
      this.painter.face(
        [left, head - size, left + size, head, left, head + size, left - size, head],
        FIGURE_COLOUR,
      );
      if (name !== 'item') this.painter.label(left, head - 0.6, name);
    }
    for (const mark of marks) this.outline(mark);
  }

  private project(...corners: number[]): number[] {
    const { min, max } = this.diorama.box;
    const points: number[] = [];
    for (let at = 0; at < corners.length; at += 3) {
      const [east, south] = [corners[at] - min[0], corners[at + 2] - min[2]];
      const down = max[1] + 1 - corners[at + 1];
      points.push(east - south + max[2] - min[2] + 2, (east + south) / 2 + down * RISE + 1);
    }
    return points;
  }

  /** Top, south and east. */
  private shade(colour: string, inArea: boolean): readonly string[] {
    let shades = this.shades.get(colour + inArea);
    if (!shades) {
      const lit = inArea ? mix(colour, AREA_COLOUR, 0.16) : colour;
      shades = [lit, mix(lit, '#000000', 0.18), mix(lit, '#000000', 0.34)];
      this.shades.set(colour + inArea, shades);
    }
    return shades;
  }

  private cell(x: number, y: number, z: number): void {
    const { lookAt, areas = [] } = this.diorama;
    const look = lookAt(x, y, z);
    if (!look || look.boxes.length === 0) return;
    const covered =
      (lookAt(x, y + 1, z)?.solid ? 1 : 0) |
      (lookAt(x, y, z + 1)?.solid ? 2 : 0) |
      (lookAt(x + 1, y, z)?.solid ? 4 : 0);
    if (covered === 7) return;
    const area = areas.find((columns) => columnsContain(columns, x, z));
    const shades = this.shade(look.colour, area !== undefined);
    const cell: BlockPos = [x, y, z];
    for (let at = 0; at < look.boxes.length; at += 6) {
      const edges = look.boxes.slice(at, at + 6).map((edge, index) => edge + cell[index % 3]);
      this.cuboid(edges, shades, look.solid ? covered : 0, cell);
    }
    if (!look.solid || covered & 1) return;
    const edge = (
      colour: string,
      width: number,
      x0: number,
      z0: number,
      x1: number,
      z1: number,
    ): void =>
      this.painter.line(this.project(x + x0, y + 1, z + z0, x + x1, y + 1, z + z1), colour, width);
    if ((x & 15) === 0) edge(CHUNK_COLOUR, 0.06, 0, 0, 0, 1);
    if ((z & 15) === 0) edge(CHUNK_COLOUR, 0.06, 0, 0, 1, 0);
    if (x === area?.minX) edge(AREA_COLOUR, 0.14, 0.06, 0, 0.06, 1);
    if (x === area?.maxX) edge(AREA_COLOUR, 0.14, 0.9, 0, 0.9, 1);
    if (z === area?.minZ) edge(AREA_COLOUR, 0.14, 0, 0.06, 1, 0.06);
    if (z === area?.maxZ) edge(AREA_COLOUR, 0.14, 0, 0.9, 1, 0.9);
  }

  private cuboid(
    edges: readonly number[],
    shades: readonly string[],
    hidden: number,
    cell?: BlockPos,
  ): void {
    const [x0, y0, z0, x1, y1, z1] = edges;
    const { painter } = this;
    if (!(hidden & 1))
      painter.face(this.project(x0, y1, z0, x1, y1, z0, x1, y1, z1, x0, y1, z1), shades[0], cell);
    if (!(hidden & 2))
      painter.face(this.project(x0, y1, z1, x1, y1, z1, x1, y0, z1, x0, y0, z1), shades[1], cell);
    if (!(hidden & 4))
      painter.face(this.project(x1, y1, z0, x1, y1, z1, x1, y0, z1, x1, y0, z0), shades[2], cell);
  }

  private outline([x0, y0, z0]: BlockPos): void {
    const [x1, y1, z1] = [x0 + 1, y0 + 1, z0 + 1];
    const rim = [
      x0,
      y1,
      z0,
      x1,
      y1,
      z0,
      x1,
      y0,
      z0,
      x1,
      y0,
      z1,
      x0,
      y0,
      z1,
      x0,
      y1,
      z1,
      x0,
      y1,
      z0,
    ];
    const lines = [rim, [x0, y1, z1, x1, y1, z1, x1, y1, z0], [x1, y1, z1, x1, y0, z1]].map(
      (corners) => this.project(...corners),
    );
    // The white edge keeps a mark visible on red blocks.
    for (const line of lines) this.painter.line(line, '#ffffff', 0.26);
    for (const line of lines) this.painter.line(line, MARK_COLOUR, 0.12);
  }
}

export function drawIsometric(diorama: Diorama, painter: Painter): void {
  new Drawing(diorama, painter).draw();
}
