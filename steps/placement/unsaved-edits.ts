// A player's act can land during a later step, where no save follows it. A crash may then lose it,
// as a packet or as an unsaved block, and no engine is to blame.

import { type Spot, saveWorld, type World } from '../../src/harness/index.ts';
import { originOf, type ServerLevel } from '../../src/sim/index.ts';
import { type Cell, cellIn, sameCell } from '../world/cells.ts';
import { JobList } from './job-list.ts';

interface Edit {
  readonly step: number;
  readonly before: Cell;
}

/** What players and the game changed in an unbroken run. Make it before the server starts. */
export class UnsavedEdits {
  private readonly edits = new Map<string, Edit[]>();

  constructor(private readonly world: World) {
    world.simulation.observe({
      onBlock: (level, x, y, z, state) => this.note(level, x, y, z, { state }),
      onBlockEntity: (level, x, y, z, nbt) => this.note(level, x, y, z, { nbt }),
    });
  }

  /** Whether an edit since the last save has replaced exactly that there. */
  replaced({ dimension, pos }: Spot, cell: Cell): boolean {
    // The writes of a job that a packet or a kit's step began may look like a player's.
    if (this.world.part(JobList).all.some(({ request }) => !request)) return false;
    // The last step is the one that was struck.
    const saved = this.world.history.slice(0, -1).findLastIndex((one) => one.action === saveWorld);
    const edits = this.edits.get(`${dimension} ${pos}`) ?? [];
    return edits.some(({ step, before }) => step > saved && sameCell(before, cell));
  }

  private note(level: ServerLevel, x: number, y: number, z: number, was: Partial<Cell>): void {
    const { kind } = originOf(level.trace.cause);
    if (kind === 'engine' || kind === 'command' || kind === 'worldgen') return;
    const { cells } = level.chunks.get(x >> 4, z >> 4);
    const key = `${level.dimension} ${[x, y, z]}`;
    const edits = this.edits.get(key) ?? [];
    const before = { ...cellIn(cells, [x, y, z]), ...was };
    edits.push({ step: this.world.history.length - 1, before });
    this.edits.set(key, edits);
  }
}
