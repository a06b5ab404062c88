import type { Chunk } from './chunk.ts';

const RUNS_PER_TICK_MAX = 65_536;

export interface ScheduledTick {
  /** The cell's key in its chunk. */
  readonly cell: number;
  /** A block's id, or a fluid's. The tick is void if the cell holds another by then. */
  readonly type: number;
  /** In game time; in a saved chunk, the ticks that remain. */
  readonly due: number;
  readonly priority: number;
  readonly order: number;
}

function identity(cell: number, type: number): number {
  return type * 0x100000 + cell;
}

function byPriority(a: ScheduledTick, b: ScheduledTick): number {
  return a.priority - b.priority || a.order - b.order;
}

/** One chunk's pending ticks, by due time. */
export class TickQueue {
  readonly ticks: ScheduledTick[] = [];
  /** Its place in the level's list of chunks with pending ticks; -1 if it has none. */
  place = -1;
  private pending: Set<number> | undefined;

  has(cell: number, type: number): boolean {
    return this.pending?.has(identity(cell, type)) ?? false;
  }

  add(tick: ScheduledTick): void {
    this.pending ??= new Set();
    this.pending.add(identity(tick.cell, tick.type));
    const { ticks } = this;
    const last = ticks.length > 0 ? ticks[ticks.length - 1] : tick;
    let high = ticks.length;
    let low = (last.due - tick.due || byPriority(last, tick)) < 0 ? high : 0;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ticks[middle].due - tick.due || byPriority(ticks[middle], tick)) < 0) low = middle + 1;
      else high = middle;
    }
    if (low === ticks.length) ticks.push(tick);
    else ticks.splice(low, 0, tick);
  }

  take(count: number): void {
    for (let i = 0; i < count; i++) {
      this.pending?.delete(identity(this.ticks[i].cell, this.ticks[i].type));
    }
    this.ticks.splice(0, count);
  }
}

/** A level's block ticks, or its fluid ticks. */
export class ScheduledTicks {
  private readonly chunks: Chunk[] = [];
  /** When each of those has its first tick, side by side so that a scan touches no chunk. */
  private readonly firstDue: number[] = [];
  private nextOrder = 0;
  private nextDue = Number.POSITIVE_INFINITY;

  constructor(
    private readonly queue: 'blockTicks' | 'fluidTicks',
    private readonly run: (x: number, y: number, z: number, type: number) => void,
  ) {}

  /** A second tick for the same cell and type is dropped. */
  schedule(chunk: Chunk, cell: number, type: number, due: number, priority: number): void {
    const queue = this.queueOf(chunk);
    if (queue.has(cell, type)) return;
    queue.add({ cell, type, due, priority, order: this.nextOrder++ });
    chunk.dirty = true;
    if (queue.place < 0) queue.place = this.chunks.push(chunk) - 1;
    this.firstDue[queue.place] = queue.ticks[0].due;
    this.nextDue = Math.min(this.nextDue, due);
  }

  save(chunk: Chunk, time: number): ScheduledTick[] {
    return this.queueOf(chunk).ticks.map((tick) => ({ ...tick, due: tick.due - time }));
  }

  load(chunk: Chunk, saved: readonly ScheduledTick[], time: number): void {
    for (const { cell, type, due, priority } of saved) {
      this.schedule(chunk, cell, type, time + due, priority);
    }
  }

  forget(chunk: Chunk): void {
    const queue = this.queueOf(chunk);
    if (queue.place < 0) return;
    const last = this.chunks.pop() as Chunk;
    const lastDue = this.firstDue.pop() as number;
    if (last !== chunk) {
      this.chunks[queue.place] = last;
      this.firstDue[queue.place] = lastDue;
      this.queueOf(last).place = queue.place;
    }
    queue.place = -1;
  }

  tick(time: number): void {
    if (time < this.nextDue) return;
    const due = this.collect(time);
    this.nextDue = Number.POSITIVE_INFINITY;
    for (const first of this.firstDue) if (first < this.nextDue) this.nextDue = first;
    for (let i = 0; i < due.length; i += 4) this.run(due[i], due[i + 1], due[i + 2], due[i + 3]);
  }

  private queueOf(chunk: Chunk): TickQueue {
    return this.queue === 'blockTicks' ? chunk.blockTicks : chunk.fluidTicks;
  }

  /** Takes what is due, merging chunks by their heads. Gives x, y, z and type for each. */
  private collect(time: number): number[] {
    const { chunks, firstDue } = this;
    const heads: { chunk: Chunk; ticks: ScheduledTick[]; taken: number }[] = [];
    for (let place = 0; place < chunks.length; place++) {
      if (firstDue[place] > time || !chunks[place].blockTicking) continue;
      heads.push({ chunk: chunks[place], ticks: this.queueOf(chunks[place]).ticks, taken: 0 });
    }
    const touched = heads.slice();
    const due: number[] = [];
    while (heads.length > 0 && due.length < RUNS_PER_TICK_MAX * 4) {
      let first = 0;
      for (let i = 1; i < heads.length; i++) {
        const a = heads[i];
        const b = heads[first];
        if (byPriority(a.ticks[a.taken], b.ticks[b.taken]) < 0) first = i;
      }
      const head = heads[first];
      const tick = head.ticks[head.taken++];
      const pos = head.chunk.cells.cellPos(tick.cell);
      due.push(pos[0], pos[1], pos[2], tick.type);
      if (head.taken === head.ticks.length || head.ticks[head.taken].due > time) {
        heads[first] = heads[heads.length - 1];
        heads.pop();
      }
    }
    for (const { chunk, taken } of touched) {
      const queue = this.queueOf(chunk);
      queue.take(taken);
      if (queue.ticks.length > 0) firstDue[queue.place] = queue.ticks[0].due;
      else this.forget(chunk);
      chunk.dirty = true;
    }
    return due;
  }
}
