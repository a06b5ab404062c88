// For a mod that builds what it likes where it likes. With no structure to go by, each chunk is
// held to a copy of the world that has one worker, no fault and no restart.

import { type Invariant, type Step, World } from '../../src/harness/index.ts';
import { OVERWORLD } from '../../src/port/level.ts';
import type { ChunkCells } from '../../src/sim/index.ts';
import { columnsContain, formatColumns } from '../../src/voxel/box.ts';
import { differingCells } from '../world/cells.ts';
import { Decorated } from './decorated.ts';
import { allChunks } from './generating.ts';
import { SiteModel } from './model.ts';
import { findDifference } from './schedules.ts';
import type { Fault, SiteArea } from './site.ts';

/** Get it with `world.part`. */
export class SerialCopy {
  /** The steps from before the server first started. */
  setUp: readonly Step[] | undefined;
  isCopy = false;
  private serial: World | undefined;

  constructor(private readonly world: World) {}

  findFault(chunk: ChunkCells): Fault | undefined {
    const { world } = this;
    this.serial ??= this.copy();
    for (const area of world.part(SiteModel).own) {
      const fault = findDifference(this.serial, world, area, chunk);
      if (fault) return fault;
    }
    return undefined;
  }

  /** Throws unless the site differs from what the game makes there by itself. */
  expectBuilt({ dimension, columns }: SiteArea): void {
    const { world } = this;
    const bare = this.copy();
    bare.options.engines = [];
    const decorated = bare.part(Decorated);
    bare.prepare(() => decorated.watch());
    const isBuilt = allChunks({ dimension, columns }).some((chunk) => {
      const [natural, cells] = [bare, world].map(
        ({ server }) => server.level(dimension).chunks.get(...chunk).cells,
      );
      return differingCells(natural, cells).some((key) => {
        const pos = cells.cellPos(key);
        const isNatural = [decorated, world.part(Decorated)].some(
          (one) => one.hasBlock(dimension, pos) || one.isSloped(dimension, pos[0], pos[2]),
        );
        return columnsContain(columns, pos[0], pos[2]) && !isNatural;
      });
    });
    if (!isBuilt) throw world.failure(`The engine built nothing in ${formatColumns(columns)}`);
  }

  private copy(): World {
    const copy = new World({ ...this.world.firstSettings, recording: false });
    copy.part(SerialCopy).isCopy = true;
    for (const step of this.setUp ?? []) copy.perform(step);
    copy.options.worldgen.workers = 1;
    return copy;
  }
}

export const sameOnAnySchedule: Invariant = {
  name: 'same-on-any-schedule',
  summary:
    'Where a mod builds unasked, each new chunk is as one worker makes it with no fault or restart.',
  needs: 'sites',
  watch(world) {
    const copy = world.part(SerialCopy);
    if (world.has('generation') || copy.isCopy) return undefined;
    // The script's last step is the one that starts the server.
    copy.setUp = world.script.filter(
      ({ action }, index, { length }) =>
        action.setsUp || (index < length - 1 && !action.onlyLooks && !action.role),
    );
    world.simulation.observe({
      onChunkGenerated(level, { x, z, cells }) {
        if (level.dimension !== OVERWORLD || level.chunks.imported(x, z)) return;
        if (!world.part(SiteModel).touches(OVERWORLD, x, z)) return;
        world.reach.judge(sameOnAnySchedule.name);
        const fault = copy.findFault(cells);
        if (fault) world.violate(sameOnAnySchedule.name, fault.message, fault.details);
      },
    });
    return undefined;
  },
};
