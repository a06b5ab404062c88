import { type Check, defineCheck } from '../../src/harness/index.ts';
import { InputError } from '../../src/voxel/input-error.ts';
import { formatPos } from '../../src/voxel/pos.ts';
import { allChunks, generateSites } from './generating.ts';
import { SiteModel } from './model.ts';
import { SerialCopy } from './own-sites.ts';
import { compareSchedules } from './schedules.ts';

const SCHEDULES_MAX = 10_000;

export const generationChecks: readonly Check[] = [
  defineCheck({
    phrase: 'the landmark should stand whole',
    example: 'Then the landmark should stand whole',
    summary:
      'Generates what is missing, then compares every block with the structure. A site that no step has described must hold something, and be as one worker makes it.',
    needs: 'sites',
    run(world) {
      const model = world.part(SiteModel);
      const copy = world.part(SerialCopy);
      world.surviveCrash(() => generateSites(world, allChunks));
      for (const area of model.areas) {
        const { dimension } = area;
        const isOwn = model.own.includes(area);
        for (const chunk of allChunks(area)) {
          const { cells } = world.server.level(dimension).chunks.get(...chunk);
          const fault = isOwn ? copy.findFault(cells) : model.findFault(dimension, cells);
          if (!fault) continue;
          const at = formatPos(fault.details.spot?.pos ?? []);
          throw world.failure(`The landmark is not whole at ${at}`, fault.details);
        }
        if (isOwn) copy.expectBuilt(area);
      }
    },
  }),
  defineCheck({
    phrase: 'the landmark should come out the same under {count} schedule(s)',
    example: 'Then the landmark should come out the same under 100 schedules',
    summary: 'Repeats the set-up on 2 to 16 workers, and compares its columns with a serial run.',
    needs: 'sites',
    run(world, count) {
      if (count > SCHEDULES_MAX) throw new InputError(`the most is ${SCHEDULES_MAX} schedules`);
      const setUp = world.hasStarted ? undefined : world.history;
      if (!setUp) throw new InputError('this check must come straight after the set-up steps');
      compareSchedules(world.firstSettings, setUp, count);
    },
  }),
  defineCheck({
    phrase: 'chunk {chunk} should have been painted {count} time(s)',
    example: 'Then chunk 1,1 should have been painted 1 time',
    summary: 'How often a worker has handed it to the engines, over all restarts.',
    needs: 'sites',
    run(world, chunk, count) {
      const paintings = world.part(SiteModel).paintings.get(formatPos(chunk)) ?? 0;
      if (paintings === count) return;
      const details = { expected: String(count), actual: String(paintings) };
      throw world.failure('The number of paintings is wrong', details);
    },
  }),
];
