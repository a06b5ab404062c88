import type { BlockPos } from '../../../voxel/pos.ts';
import { drawIsometric, isometricSize } from '../../pictures/diorama.ts';
import { label, surface } from './dom.ts';
import { CHOSEN_COLOUR, type Picker } from './layer-view.ts';
import type { Projector } from './projector.ts';

const MARKS_MAX = 400;

/** A face is convex, so a point inside is on the same side of every edge. */
function isInside(points: readonly number[], x: number, y: number): boolean {
  const sides = [0, 2, 4, 6].map((at) => {
    const next = (at + 2) % 8;
    return Math.sign(
      (points[next] - points[at]) * (y - points[at + 1]) -
        (points[next + 1] - points[at + 1]) * (x - points[at]),
    );
  });
  return sides.every((side) => side === sides[0]);
}

export function drawIsometricView(projector: Projector, marks: readonly BlockPos[]): Picker {
  const { context, width, height } = surface('isometric');
  const { film, chosen, cut } = projector;
  const [across, down] = isometricSize(film.box);
  const scale = Math.min(width / across, height / down);
  const [left, top] = [(width - across * scale) / 2, (height - down * scale) / 2];
  const faces: { points: readonly number[]; cell: BlockPos }[] = [];
  const trace = (points: readonly number[]): void => {
    context.beginPath();
    for (let at = 0; at < points.length; at += 2)
      context.lineTo(left + points[at] * scale, top + points[at + 1] * scale);
  };
  context.lineJoin = 'round';
  const diorama = {
    box: film.box,
    lookAt: projector.view(cut ? chosen[1] : film.box.max[1]),
    marks: marks.slice(0, MARKS_MAX),
    areas: projector.now(film.areas),
    figures: projector.now(film.figures),
  };
  drawIsometric(diorama, {
    face(points, colour, cell) {
      trace(points);
      context.fillStyle = colour;
      context.fill();
      if (!cell) return;
      faces.push({ points, cell });
      if (cell.some((at, axis) => at !== chosen[axis])) return;
      context.fillStyle = `${CHOSEN_COLOUR}70`;
      context.fill();
    },
    line(points, colour, size) {
      trace(points);
      Object.assign(context, { strokeStyle: colour, lineWidth: Math.max(1, size * scale) });
      context.stroke();
    },
    label: (x, y, text) => label(context, text, left + x * scale, top + y * scale, 'center'),
  });
  return (x, y) =>
    faces.findLast(({ points }) => isInside(points, (x - left) / scale, (y - top) / scale))?.cell;
}
