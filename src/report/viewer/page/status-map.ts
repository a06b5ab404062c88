import { MARK_COLOUR } from '../../pictures/diorama.ts';
import { label, surface } from './dom.ts';
import type { Projector } from './projector.ts';

function letterOf(projector: Projector, x: number, z: number): string {
  const { chunks, statuses } = projector.film;
  return (
    projector.now(statuses)?.[
      (z - chunks.minZ) * (chunks.maxX - chunks.minX + 1) + x - chunks.minX
    ] ?? 'a'
  );
}

function nameOf({ film }: Projector, letter: string): string {
  const name = film.statusNames[letter.toLowerCase().charCodeAt(0) - 97];
  return name === 'full' && letter >= 'a' ? 'full, unloaded' : name;
}

function colourOf(letter: string): string {
  if (letter < 'a') return '#2f8f4e';
  const rank = letter.charCodeAt(0) - 97;
  return rank === 0 ? '#eef1f6' : `hsl(${(250 + rank * 22) % 360} 55% ${82 - rank * 2}%)`;
}

export function statusOf(projector: Projector, x: number, z: number): string {
  return nameOf(projector, letterOf(projector, x, z));
}

export function drawStatusMap(projector: Projector): void {
  const { context, width, height } = surface('statuses');
  const { chunks, box } = projector.film;
  const side = Math.min(height, width - 115);
  const scale = side / (chunks.maxX - chunks.minX + 1);
  const seen = new Set<string>();
  for (let z = chunks.minZ; z <= chunks.maxZ; z++) {
    for (let x = chunks.minX; x <= chunks.maxX; x++) {
      const letter = letterOf(projector, x, z);
      seen.add(letter);
      context.fillStyle = colourOf(letter);
      context.fillRect(
        (x - chunks.minX) * scale,
        (z - chunks.minZ) * scale,
        scale - 0.6,
        scale - 0.6,
      );
    }
  }
  const [x, , z] = box.min.map((at) => at / 16);
  Object.assign(context, { strokeStyle: MARK_COLOUR, lineWidth: 1.5 });
  context.strokeRect(
    (x - chunks.minX) * scale,
    (z - chunks.minZ) * scale,
    (projector.size[0] / 16) * scale,
    (projector.size[2] / 16) * scale,
  );
  for (const [row, letter] of [...seen].sort((a, b) => a.localeCompare(b, 'en')).entries()) {
    context.fillStyle = colourOf(letter);
    context.fillRect(side + 6, row * 15 + 2, 9, 9);
    label(context, nameOf(projector, letter), side + 19, row * 15 + 10);
  }
}
