import { formatPos } from '../../../voxel/pos.ts';
import type { FilmEvent } from '../film.ts';
import { element, type Row, showRows } from './dom.ts';
import { countUpTo, type Projector } from './projector.ts';

/** A list shows only the rows around the present, however long the film is. */
const ROWS_BEFORE = 30;
const ROWS_AFTER = 10;

export class Lists {
  private readonly byCell = new Map<number, FilmEvent[]>();

  constructor(
    private readonly projector: Projector,
    private readonly changed: () => void,
  ) {
    for (const event of projector.film.events) {
      const history = this.byCell.get(event[4]) ?? [];
      this.byCell.set(event[4], history);
      history.push(event);
    }
  }

  draw(): void {
    const { projector } = this;
    const { film, frame, chosen } = projector;
    const present = film.steps.findIndex(({ last }) => last >= frame);
    const steps = film.steps.slice(Math.max(0, present - 200), present + 200);
    showRows(
      'steps',
      steps.map(({ text, first, last }) => ({
        text,
        when: frame > last ? 'earlier' : frame < first ? 'later' : 'now',
        choose: () => this.go(last, -1),
      })),
    );
    element('cell-title').textContent = `Cell ${formatPos(chosen)}, and its history`;
    element('cell-state').textContent = projector.describeChosen();
    showRows('history', this.rows(this.byCell.get(projector.cellOf(...chosen)) ?? []));
    showRows('events', this.rows(film.events));
  }

  private rows(events: readonly FilmEvent[]): Row[] {
    const { film, frame } = this.projector;
    const past = countUpTo(events, frame);
    return events
      .slice(Math.max(0, past - ROWS_BEFORE), past + ROWS_AFTER)
      .map(([at, kind, text, cause, cell]) => ({
        text: `${film.ticks[at]} ${film.words[kind]}: ${film.words[text].slice(0, 400)}`,
        remark: film.words[cause],
        when: at < frame ? 'earlier' : at > frame ? 'later' : 'now',
        choose: () => this.go(at, cell),
      }));
  }

  private go(frame: number, cell: number): void {
    this.projector.seek(frame);
    if (cell >= 0) this.projector.choose(this.projector.posOf(cell));
    this.changed();
  }
}
