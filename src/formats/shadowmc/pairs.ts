// 1.10 stored each half of a door or tall plant with only part of its state, and worked out double
// chests when it drew them. 1.20.1 needs all of that written down.
import type { BlockState } from '../../voxel/block-state.ts';
import { boxContains, boxOfSize } from '../../voxel/box.ts';
import {
  clockwise,
  DIRECTION_NAMES,
  type Direction,
  DOWN,
  relative,
} from '../../voxel/direction.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import { cellIndex, cellPos, NO_CELL, type Structure } from '../../voxel/structure.ts';
import type { StructureBuilder } from '../../voxel/structure-builder.ts';

const TALL_PLANT = /^minecraft:(sunflower|lilac|tall_grass|large_fern|rose_bush|peony)$/;

function changed({ name, properties }: BlockState, changes: Record<string, string>): BlockState {
  return { name, properties: { ...properties, ...changes } };
}

export function joinPairs(builder: StructureBuilder): Structure {
  const structure = builder.build();
  const { size, cells, palette } = structure;
  const bounds = boxOfSize([0, 0, 0], size);
  const stateAt = (pos: BlockPos): BlockState | undefined =>
    boxContains(bounds, ...pos) ? palette[cells[cellIndex(size, ...pos)]] : undefined;
  const put = (pos: BlockPos, state: BlockState): void => {
    cells[cellIndex(size, ...pos)] = builder.indexOf(state);
  };
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === NO_CELL) continue;
    const state = palette[cells[index]];
    const { half, hinge, powered, facing, type } = state.properties;
    const pos = cellPos(size, index);
    const under = half === 'upper' ? stateAt(relative(pos, DOWN)) : undefined;
    if (under?.properties.half === 'lower') {
      if (TALL_PLANT.test(state.name) && TALL_PLANT.test(under.name))
        put(pos, changed(under, { half }));
      else if (/^minecraft:\w+_door$/.test(state.name) && state.name === under.name) {
        put(relative(pos, DOWN), changed(under, { hinge, powered }));
        put(pos, changed(under, { hinge, powered, half }));
      }
    } else if (type === 'single' && /^minecraft:(trapped_)?chest$/.test(state.name)) {
      const front = (DIRECTION_NAMES as readonly string[]).indexOf(facing) as Direction;
      const beside = relative(pos, clockwise(front));
      if (stateAt(beside) !== state) continue;
      put(pos, changed(state, { type: 'left' }));
      put(beside, changed(state, { type: 'right' }));
    }
  }
  return structure;
}
