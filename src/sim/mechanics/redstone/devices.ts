// Blocks that simply follow the power they get, and those that only need their floor.

import { UPDATE_CLIENTS } from '../../../port/level.ts';
import type { StateId } from '../../../voxel/block-state.ts';
import type { BehaviourRow } from '../../world/behaviour.ts';
import type { ServerLevel } from '../../world/server-level.ts';
import { breakIfUnsupported } from '../support.ts';
import { isPowered } from './signal.ts';

const LAMP_OFF_DELAY = 4;

function swing(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const { registry } = level;
  const half = registry.get(state, 'half');
  const otherY = half === 'lower' ? y + 1 : half === 'upper' ? y - 1 : y;
  const isOn = isPowered(level, x, y, z) || (otherY !== y && isPowered(level, x, otherY, z));
  if (isOn === registry.is(state, 'powered')) return;
  level.setBlock(
    x,
    y,
    z,
    registry.with(registry.with(state, 'powered', isOn), 'open', isOn),
    UPDATE_CLIENTS,
  );
}

function switchLamp(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const lamp = level.registry.with(state, 'lit', isPowered(level, x, y, z));
  level.setBlock(x, y, z, lamp, UPDATE_CLIENTS);
}

export const DEVICES: readonly BehaviourRow[] = [
  ['#doors #trapdoors #fence_gates', { onNeighbourChange: swing }],
  [
    'redstone_lamp',
    {
      onNeighbourChange(level, x, y, z, state) {
        if (!level.registry.is(state, 'lit')) switchLamp(level, x, y, z, state);
        else if (!isPowered(level, x, y, z)) level.scheduleTick(x, y, z, LAMP_OFF_DELAY);
      },
      onTick: switchLamp,
    },
  ],
  ['#rails comparator', { onNeighbourChange: breakIfUnsupported }],
];
