import { CHUNK_COLOUR, MARK_COLOUR } from '../../pictures/diorama.ts';
import type { Film } from '../film.ts';
import { label, surface } from './dom.ts';
import type { Projector } from './projector.ts';

const LANES = [
  { name: 'steps', kinds: [], colour: '#9aa3b2' },
  { name: 'blocks', kinds: ['block', 'block entity', 'explosion'], colour: '#b9822b' },
  { name: 'workers', kinds: ['worker'], colour: '#2f8f4e' },
  { name: 'disk', kinds: ['disk'], colour: '#1b62d6' },
  { name: 'packets', kinds: ['packet'], colour: '#7a35d6' },
  { name: 'crashes', kinds: ['fault', 'server'], colour: MARK_COLOUR },
];
/** Where the scrubber's thumb starts, and how far short of the right edge it stops. */
const LEFT = 72;
const RIGHT = 8;

export class Timeline {
  /** For each lane, whether a frame has an event. */
  private readonly busy: Uint8Array[];
  private width = 1;

  constructor(private readonly film: Film) {
    this.busy = LANES.map(() => new Uint8Array(film.ticks.length));
    for (const { last } of film.steps) this.busy[0][last] = 1;
    for (const [frame, kind, text] of film.events) {
      const lane = LANES.findIndex(({ kinds }) => (kinds as string[]).includes(film.words[kind]));
      if (lane >= 0 && film.words[text] !== 'start') this.busy[lane][frame] = 1;
    }
  }

  frameAt(x: number): number {
    return ((x - LEFT) / this.width) * (this.film.ticks.length - 1);
  }

  draw({ frame, lastFrame }: Projector): void {
    const { context, width, height } = surface('timeline');
    this.width = width - LEFT - RIGHT;
    const scale = this.width / Math.max(1, lastFrame);
    const pitch = height / LANES.length;
    for (const [lane, { name, colour }] of LANES.entries()) {
      label(context, name, 0, lane * pitch + 11);
      context.fillStyle = '#f3f5f8';
      context.fillRect(LEFT - 2, lane * pitch + 2, this.width + 4, pitch - 3);
      context.fillStyle = colour;
      const busy = this.busy[lane];
      // Frames that fall on the same pixel are drawn once.
      for (let at = busy.indexOf(1); at >= 0; at = busy.indexOf(1, at + Math.ceil(1 / scale))) {
        context.fillRect(LEFT + at * scale - 1.5, lane * pitch + 2, 3, pitch - 3);
      }
    }
    context.fillStyle = CHUNK_COLOUR;
    context.fillRect(LEFT + frame * scale - 0.5, 0, 1, height);
  }
}
