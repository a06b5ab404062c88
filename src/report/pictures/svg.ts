import { type Box, boxContains, formatBox } from '../../voxel/box.ts';
import { addPos, type BlockPos } from '../../voxel/pos.ts';
import type { Registry } from '../../voxel/registry.ts';
import { cellIndex, type Structure } from '../../voxel/structure.ts';
import { Html, html } from '../html.ts';
import { type Diorama, drawIsometric, isometricSize } from './diorama.ts';
import { lookOf } from './looks.ts';

const PIXELS_PER_UNIT = 16;

/** The cells that a picture of one place shows. It ends just above it, so that no roof hides it. */
export function boxAround(pos: BlockPos): Box {
  return { min: addPos(pos, [-6, -3, -6]), max: addPos(pos, [6, 2, 6]) };
}

/** What a diorama shows of a structure whose corner is at `corner`. */
export function viewOf(
  registry: Registry,
  structure: Structure,
  corner: BlockPos,
  box: Box,
): Diorama['lookAt'] {
  const looks = structure.palette.map((state) => lookOf(registry, state));
  const own = { min: corner, max: addPos(corner, addPos(structure.size, [-1, -1, -1])) };
  return (x, y, z) => {
    if (!boxContains(box, x, y, z) || !boxContains(own, x, y, z)) return undefined;
    return looks[
      structure.cells[cellIndex(structure.size, x - corner[0], y - corner[1], z - corner[2])]
    ];
  };
}

export function dioramaSvg(diorama: Diorama, caption = ''): Html {
  const [width, height] = isometricSize(diorama.box);
  const path = (points: readonly number[]): string =>
    points.map((value) => +value.toFixed(2)).join(' ');
  const shapes: string[] = [];
  const marks = diorama.marks.filter((mark) => boxContains(diorama.box, ...mark));
  drawIsometric(
    { ...diorama, marks },
    {
      face: (points, colour) => shapes.push(`<path d="M${path(points)}z" fill="${colour}"/>`),
      line: (points, colour, size) =>
        shapes.push(
          `<path d="M${path(points)}" fill="none" stroke="${colour}" stroke-opacity="1" stroke-width="${size}"/>`,
        ),
      label: (x, y, text) =>
        shapes.push(
          html`<text x="${x}" y="${y}" text-anchor="middle" stroke="none">${text}</text>`.text,
        ),
    },
  );
  const legend = [caption, `${formatBox(diorama.box)}; east is lower right, south lower left`];
  return html`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width * PIXELS_PER_UNIT}" height="${Math.ceil((height + 2) * PIXELS_PER_UNIT)}" viewBox="0 0 ${width} ${height + 2}" font-family="sans-serif" font-size="0.7"><title>${legend.join('. ')}</title><rect width="100%" height="100%" fill="#fff"/>
<g stroke="#000" stroke-opacity="0.12" stroke-width="0.04" stroke-linejoin="round">${new Html(shapes.join(''))}</g>
${legend.map((line, row) => html`<text x="0.5" y="${height + 0.3 + row}" fill="#414b5c">${line}</text>`)}</svg>`;
}
