import type { JobPlan } from '../../port/editor.ts';
import type { ChunkCells } from '../../sim/world/chunk-cells.ts';
import type { ServerLevel } from '../../sim/world/server-level.ts';
import {
  boxContains,
  boxSize,
  type Columns,
  chunksOf,
  columnsContain,
  columnsOf,
  widenColumns,
} from '../../voxel/box.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import { cellIndex } from '../../voxel/structure.ts';
import { sameCompound } from '../../voxel/tag.ts';
import { type Cell, formatCell } from '../core/cells.ts';
import type { World } from '../world.ts';
import { type ExpectedCell, holdsExpectedData } from './expected.ts';

/** Stands for a cell that was right already, which no crash can take back. */
const NO_WRITE = 0;

/** What has happened to one cell of a placement. Each number is the stamp of a write. */
export interface SiteCell {
  readonly target: ExpectedCell;
  /** What it held when the job first changed it. */
  original?: Cell;
  overwritten?: number;
  /** It has held the target. */
  placed?: number;
  /** The undo gave it back what it held. */
  restored?: number;
  /** The job's latest write, until the tick is over. */
  fresh?: number;
  beforeFresh?: Cell;
  /** The first pass wrote the target's state, whatever the second made of it. */
  tookState?: boolean;
}

function sameCell(a: Cell, b: Cell): boolean {
  return a.state === b.state && sameCompound(a.nbt, b.nbt);
}

function cellIn(chunk: ChunkCells, [x, y, z]: BlockPos): Cell {
  return { state: chunk.getBlock(x, y, z), nbt: chunk.blockEntities.get(chunk.cellKey(x, y, z)) };
}

/** The harness's own account of one placement, kept from the writes that it sees. */
export class Site {
  private readonly cells = new Map<number, SiteCell>();
  private readonly size: BlockPos;
  private readonly surroundings: Columns;
  private wasComplete = false;
  /** Until anything else touches the site, every cell must be left settled. */
  private isUndisturbed = true;

  constructor(
    private readonly world: World,
    readonly plan: JobPlan,
    targets: Iterable<ExpectedCell>,
  ) {
    this.size = boxSize(plan.box);
    this.surroundings = widenColumns(columnsOf(plan.box), 2);
    for (const target of targets) this.cells.set(this.keyOf(...target.pos), { target });
  }

  /** Undefined for a cell that the bundle says nothing about. */
  at(x: number, y: number, z: number): SiteCell | undefined {
    return boxContains(this.plan.box, x, y, z) ? this.cells.get(this.keyOf(x, y, z)) : undefined;
  }

  noteOtherWrite(x: number, z: number): void {
    this.isUndisturbed &&= !columnsContain(this.surroundings, x, z);
  }

  /** Looks at the cells after the job has had its turn. */
  review(level: ServerLevel, isUndoing: boolean): void {
    for (const cell of this.cells.values()) {
      const isOpen = (isUndoing ? cell.restored : cell.placed) === undefined;
      if (!isOpen && cell.fresh === undefined) continue;
      const { pos } = cell.target;
      const chunk = level.chunks.ifLoaded(pos[0] >> 4, pos[2] >> 4);
      if (!chunk) continue;
      if (isUndoing) this.reviewRestored(cell, cellIn(chunk.cells, pos));
      else this.reviewPlaced(cell, cellIn(chunk.cells, pos));
      cell.fresh = undefined;
      cell.tookState = false;
    }
  }

  /** Forgets the writes that a crash took with it. */
  rollBack(stampAt: (pos: BlockPos) => number): void {
    this.isUndisturbed = false;
    for (const cell of this.cells.values()) {
      const survived = stampAt(cell.target.pos);
      for (const fact of ['overwritten', 'placed', 'restored'] as const) {
        if ((cell[fact] ?? NO_WRITE) <= survived) continue;
        cell[fact] = undefined;
        this.world.simulation.trace.reach('a crash between journal and chunk save');
      }
    }
  }

  expectComplete(): void {
    if (this.isUndisturbed) this.expectSettled();
    this.isUndisturbed = false;
    this.wasComplete = true;
    for (const { target, placed } of this.cells.values()) {
      if (placed !== undefined) continue;
      this.violate(
        'complete-means-placed',
        'the job reads complete, but never put in',
        target,
        target,
      );
      return;
    }
  }

  expectUndone(): void {
    for (const cell of this.cells.values()) {
      const wasReached = cell.overwritten !== undefined || this.wasComplete;
      if (!wasReached || cell.restored !== undefined) continue;
      const [original] = this.originals(cell);
      this.violate(
        'undo-restores',
        'the job reads undone, but never restored',
        cell.target,
        original,
      );
      return;
    }
  }

  private expectSettled(): void {
    const level = this.world.server.level(this.plan.dimension);
    if (!chunksOf(this.surroundings).every(([x, z]) => level.isLoaded(x, z))) return;
    for (const { target } of this.cells.values()) {
      const state = level.settledState(...target.pos);
      if (state === level.getBlock(...target.pos)) continue;
      this.violate('complete-means-settled', 'the job left unsettled', target, { state });
      return;
    }
  }

  private reviewPlaced(cell: SiteCell, now: Cell): void {
    const { registry } = this.world.simulation;
    const { target, fresh, overwritten, original } = cell;
    const holdsTarget = ({ state, nbt }: Cell): boolean =>
      state === target.state && holdsExpectedData(registry, target, nbt);
    // A write that failed and was taken back has overwritten nothing.
    const isUntouched =
      fresh !== undefined && overwritten === fresh && original && sameCell(original, now);
    if (isUntouched && !cell.tookState) cell.overwritten = undefined;
    if (cell.placed !== undefined) return;
    const isOtherBlock = registry.blockIds[now.state] !== registry.blockIds[target.state];
    const wasReshaped =
      cell.tookState && (isOtherBlock || holdsExpectedData(registry, target, now.nbt));
    if (holdsTarget(now) || wasReshaped)
      cell.placed = cell.overwritten === undefined ? NO_WRITE : fresh;
    if (overwritten !== undefined && original && holdsTarget(original)) cell.placed ??= NO_WRITE;
  }

  private reviewRestored(cell: SiteCell, now: Cell): void {
    const { target, fresh, restored } = cell;
    const originals = this.originals(cell);
    const { registry } = this.world.simulation;
    const isOriginal = originals.some((original) =>
      original === target
        ? now.state === target.state && holdsExpectedData(registry, target, now.nbt)
        : sameCell(original, now),
    );
    if (fresh === undefined) {
      if (isOriginal) cell.restored = NO_WRITE;
    } else if (cell.beforeFresh && sameCell(cell.beforeFresh, now)) {
      if (isOriginal) cell.restored ??= NO_WRITE;
    } else if (!isOriginal) {
      const what = originals[0]
        ? 'the undo wrote the wrong block at'
        : 'the undo changed an untouched cell at';
      this.violate('undo-restores', what, target, originals[0] ?? cell.beforeFresh, now);
    } else if (restored)
      this.violate('undo-restores', 'the undo restored twice', target, cell.beforeFresh, now);
    else cell.restored = fresh;
  }

  /** No write shows when the job passed a cell that was right already, so that may count as well. */
  private originals({ target, original, overwritten, placed }: SiteCell): Cell[] {
    return [
      ...(original && overwritten !== undefined ? [original] : []),
      ...(placed === NO_WRITE ? [target] : []),
    ];
  }

  private violate(
    name: string,
    what: string,
    { pos }: ExpectedCell,
    wanted?: Cell,
    found?: Cell,
  ): void {
    const { registry } = this.world.simulation;
    const { dimension } = this.plan;
    const chunk = this.world.server.level(dimension).chunks.ifLoaded(pos[0] >> 4, pos[2] >> 4);
    const actual = found ?? (chunk && cellIn(chunk.cells, pos));
    this.world.violate(name, `${what} ${pos}`, {
      spot: { dimension, pos },
      expected: wanted && formatCell(registry, wanted),
      actual: actual && formatCell(registry, actual),
    });
  }

  private keyOf(x: number, y: number, z: number): number {
    const { min } = this.plan.box;
    return cellIndex(this.size, x - min[0], y - min[1], z - min[2]);
  }
}
