import { chunksOf, columnsOf } from '../../../voxel/box.ts';
import type { BlockPos } from '../../../voxel/pos.ts';
import {
  AREA_COLOUR,
  CHUNK_COLOUR,
  FIGURE_COLOUR,
  type Look,
  MARK_COLOUR,
} from '../../pictures/diorama.ts';
import { label, surface } from './dom.ts';
import type { Projector } from './projector.ts';
import { statusOf } from './status-map.ts';

export const CHOSEN_COLOUR = '#1b62d6';
const MARGIN = 26;

/** Gives the cell at a point of the canvas. */
export type Picker = (x: number, y: number) => BlockPos | undefined;

function fillLook(
  context: CanvasRenderingContext2D,
  look: Look | undefined,
  x: number,
  z: number,
): void {
  if (!look) return;
  context.fillStyle = look.colour;
  for (let at = 0; at < look.boxes.length; at += 6) {
    const [x0, , z0, x1, , z1] = look.boxes.slice(at, at + 6);
    context.fillRect(x + x0 + 0.02, z + z0 + 0.02, x1 - x0 - 0.04, z1 - z0 - 0.04);
  }
}

/** In cells, counted from the box's corner. */
function drawCells(
  context: CanvasRenderingContext2D,
  projector: Projector,
  marks: readonly BlockPos[],
): void {
  const { film, chosen, size } = projector;
  const { min } = film.box;
  const lookAt = projector.view(chosen[1]);
  for (const [y, alpha] of [
    [chosen[1] - 1, 0.25],
    [chosen[1], 1],
  ]) {
    context.globalAlpha = alpha;
    for (let z = 0; z < size[2]; z++) {
      for (let x = 0; x < size[0]; x++) fillLook(context, lookAt(min[0] + x, y, min[2] + z), x, z);
    }
  }
  const outline = (
    colour: string,
    lineWidth: number,
    x: number,
    z: number,
    width: number,
    depth: number,
  ): void => {
    Object.assign(context, { strokeStyle: colour, lineWidth });
    context.strokeRect(x - min[0], z - min[2], width, depth);
  };
  for (const [x, z] of chunksOf(columnsOf(film.box)))
    outline(CHUNK_COLOUR, 0.05, x * 16, z * 16, 16, 16);
  for (const { minX, minZ, maxX, maxZ } of projector.now(film.areas) ?? []) {
    context.fillStyle = `${AREA_COLOUR}1c`;
    context.fillRect(minX - min[0], minZ - min[2], maxX - minX + 1, maxZ - minZ + 1);
    outline(AREA_COLOUR, 0.12, minX, minZ, maxX - minX + 1, maxZ - minZ + 1);
  }
  for (const [x, y, z] of marks)
    if (y === chosen[1]) outline(MARK_COLOUR, 0.14, x + 0.07, z + 0.07, 0.86, 0.86);
  outline(CHOSEN_COLOUR, 0.1, chosen[0] - 0.08, chosen[2] - 0.08, 1.16, 1.16);
}

export function drawLayer(projector: Projector, marks: readonly BlockPos[]): Picker {
  const { context, width, height } = surface('layer');
  const { film, chosen, size } = projector;
  const { min, max } = film.box;
  const scale = Math.min((width - MARGIN * 1.5) / size[0], (height - MARGIN) / size[2]);
  const left = (x: number): number => MARGIN * 1.5 + (x - min[0]) * scale;
  const top = (z: number): number => MARGIN * 0.7 + (z - min[2]) * scale;
  context.save();
  context.transform(scale, 0, 0, scale, left(min[0]), top(min[2]));
  context.rect(0, 0, size[0], size[2]);
  context.clip();
  drawCells(context, projector, marks);
  context.restore();

  const every =
    [1, 2, 4, 8, 16].find((cells) => cells * scale > 8 * String(min[0]).length + 10) ?? 16;
  for (let x = min[0]; x <= max[0]; x++)
    if (x % every === 0) label(context, String(x), left(x + 0.5), 12, 'center');
  for (let z = min[2]; z <= max[2]; z++)
    if (z % every === 0) label(context, String(z), left(min[0]) - 4, top(z + 0.5) + 4, 'right');
  for (const [x, z] of chunksOf(columnsOf(film.box))) {
    const [fromX, fromZ] = [Math.max(x * 16, min[0]), Math.max(z * 16, min[2])];
    const text = `${x},${z} ${statusOf(projector, x, z)}`;
    const room = (Math.min(x * 16 + 15, max[0]) + 1 - fromX) * scale;
    if (context.measureText(text).width + 6 < room)
      label(context, text, left(fromX) + 3, top(fromZ) + 12);
  }
  for (const {
    name,
    pos: [x, y, z],
  } of projector.now(film.figures) ?? []) {
    context.globalAlpha = Math.abs(y - chosen[1]) < 1.5 ? 1 : 0.35;
    context.fillStyle = FIGURE_COLOUR;
    context.beginPath();
    context.arc(left(x), top(z), name === 'item' ? 2.5 : 5, 0, 2 * Math.PI);
    context.fill();
    if (name !== 'item') label(context, name, left(x), top(z) - 7, 'center');
  }
  return (x, y) => [
    min[0] + Math.floor((x - left(min[0])) / scale),
    chosen[1],
    min[2] + Math.floor((y - top(min[2])) / scale),
  ];
}
