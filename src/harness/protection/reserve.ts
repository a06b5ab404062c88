import { boxBetween, columnsOf } from '../../voxel/box.ts';
import { defineAction } from '../action.ts';
import { ProtectedColumns } from './protected-columns.ts';

export const protectColumns = defineAction({
  phrase: 'columns {xz} to {xz} are protected',
  example: 'Given columns 4,4 to 43,43 are protected',
  summary: 'Reserves them for good, both corners included, from world bottom to top.',
  needs: 'protection',
  run(world, from, to) {
    const columns = columnsOf(boxBetween([from[0], 0, from[1]], [to[0], 0, to[1]]));
    const { level, simulation } = world;
    const protection = world.service('protection');
    // No injected fault may leave it open whether the columns are protected.
    const reserved = world.ask(() =>
      simulation.disk.fromOutside(() => protection.reserve(level, columns)),
    );
    if (reserved) world.part(ProtectedColumns).add(level.dimension, columns);
  },
});
