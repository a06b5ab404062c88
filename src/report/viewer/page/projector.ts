import { boxContains, boxSize, volume } from '../../../voxel/box.ts';
import { addPos, type BlockPos } from '../../../voxel/pos.ts';
import { cellIndex, cellPos } from '../../../voxel/structure.ts';
import type { Look } from '../../pictures/diorama.ts';
import { type Film, type Timed, type Track, UNSEEN } from '../film.ts';

export const EXPECTED = 'expected';

/** How many of the entries, which are in order, have a frame of at most this. */
export function countUpTo(
  entries: readonly (readonly [number, ...unknown[]])[],
  frame: number,
): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle][0] <= frame) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One track's cells at the present frame. */
class Reel {
  readonly looks: Uint16Array;
  readonly data = new Map<number, string>();
  private frame = -1;
  private nextRun = 0;
  private nextData = 0;

  constructor(
    readonly track: Track,
    cells: number,
  ) {
    this.looks = new Uint16Array(cells);
  }

  /** Going back replays from the start: filling runs is quick enough to need no undo. */
  seek(frame: number): void {
    if (frame < this.frame) {
      this.looks.fill(UNSEEN);
      this.data.clear();
      this.nextRun = 0;
      this.nextData = 0;
    }
    this.frame = frame;
    const { runs, data } = this.track;
    for (let at = this.nextRun; at < runs.length && runs[at] <= frame; at += 4) {
      this.looks.fill(runs[at + 3], runs[at + 1], runs[at + 1] + runs[at + 2]);
      this.nextRun = at + 4;
    }
    for (const end = countUpTo(data, frame); this.nextData < end; this.nextData++) {
      this.data.set(data[this.nextData][1], data[this.nextData][2]);
    }
  }
}

/** What the viewer shows now: a frame, a side, and a chosen cell, whose height is the layer's. */
export class Projector {
  frame = 0;
  side = 'server';
  chosen: BlockPos;
  cut = false;
  readonly size: BlockPos;
  readonly reels: readonly Reel[];
  private readonly expected: ReadonlyMap<number, Film['expected'][number]>;

  constructor(readonly film: Film) {
    this.chosen = film.focus;
    this.size = boxSize(film.box);
    this.reels = film.tracks.map((track) => new Reel(track, volume(this.size)));
    this.expected = new Map(film.expected.map((entry) => [entry.cell, entry]));
  }

  get lastFrame(): number {
    return this.film.ticks.length - 1;
  }

  seek(frame: number): void {
    this.frame = Math.max(0, Math.min(this.lastFrame, Math.round(frame)));
    for (const reel of this.reels) reel.seek(this.frame);
  }

  choose(pos: BlockPos): void {
    if (boxContains(this.film.box, ...pos)) this.chosen = pos;
  }

  now<T>(timed: Timed<T>): T | undefined {
    return timed[countUpTo(timed, this.frame) - 1]?.[1];
  }

  cellOf(x: number, y: number, z: number): number {
    const { min } = this.film.box;
    return cellIndex(this.size, x - min[0], y - min[1], z - min[2]);
  }

  posOf(cell: number): BlockPos {
    return addPos(this.film.box.min, cellPos(this.size, cell));
  }

  /** The chosen side's cells, up to a height. */
  view(top: number): (x: number, y: number, z: number) => Look | undefined {
    const looks = this.reel().looks.slice();
    for (const { cell, look } of this.side === EXPECTED ? this.film.expected : []) {
      if (look !== undefined) looks[cell] = look;
    }
    return (x, y, z) =>
      y <= top && boxContains(this.film.box, x, y, z)
        ? this.film.looks[looks[this.cellOf(x, y, z)]]
        : undefined;
  }

  /** For a client, the cells where it differs from the server; otherwise those that the failure names. */
  marks(): BlockPos[] {
    const [server] = this.reels;
    const client = this.reel();
    if (client === server) {
      const named = this.film.expected.map(({ cell }) => this.posOf(cell));
      return named.length === 0 && this.film.failed ? [this.film.focus] : named;
    }
    const cells = new Set<number>();
    for (let cell = 0; cell < client.looks.length; cell++) {
      if (client.looks[cell] !== UNSEEN && client.looks[cell] !== server.looks[cell])
        cells.add(cell);
    }
    for (const cell of [...server.data.keys(), ...client.data.keys()]) {
      if (
        client.looks[cell] !== UNSEEN &&
        (server.data.get(cell) ?? '') !== (client.data.get(cell) ?? '')
      )
        cells.add(cell);
    }
    return Array.from(cells, (cell) => this.posOf(cell));
  }

  /** What each side holds in the chosen cell. */
  describeChosen(): string {
    const cell = this.cellOf(...this.chosen);
    const sides = this.reels.map(({ track, looks, data }) => [
      track.name,
      this.film.looks[looks[cell]].name + (data.get(cell) ?? ''),
    ]);
    const expected = this.expected.get(cell);
    if (expected) sides.unshift([EXPECTED, expected.text]);
    return sides.map(([name, text]) => `${`${name}:`.padEnd(10)}${text}`).join('\n');
  }

  private reel(): Reel {
    return this.reels.find(({ track }) => track.name === this.side) ?? this.reels[0];
  }
}
