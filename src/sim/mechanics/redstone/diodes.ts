// Repeaters and observers: they give power out of their back, after a delay.

import { UPDATE_CLIENTS } from '../../../port/level.ts';
import type { StateId } from '../../../voxel/block-state.ts';
import { opposite } from '../../../voxel/direction.ts';
import { blockBeside, facingOf } from '../../../voxel/facing.ts';
import type { BehaviourRow } from '../../world/behaviour.ts';
import type { ServerLevel } from '../../world/server-level.ts';
import { breakIfUnsupported } from '../support.ts';
import { isPoweredFrom, updateThrough, wirePower } from './signal.ts';

const OBSERVER_DELAY = 2;

function updateOutput(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const out = opposite(facingOf(level.registry, state));
  level.updates.neighbour(x, y, z, out);
  updateThrough(level, x, y, z, out);
}

function hasInput(level: ServerLevel, x: number, y: number, z: number, state: StateId): boolean {
  const input = facingOf(level.registry, state);
  return (
    isPoweredFrom(level, x, y, z, input) || wirePower(level, blockBeside(level, x, y, z, input)) > 0
  );
}

function scheduleRepeater(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  state: StateId,
  priority: number,
) {
  level.scheduleTick(x, y, z, 2 * level.registry.getInt(state, 'delay'), priority);
}

function checkRepeater(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const { registry } = level;
  if (breakIfUnsupported(level, x, y, z, state) || registry.is(state, 'locked')) return;
  const isOn = registry.is(state, 'powered');
  if (isOn === hasInput(level, x, y, z, state)) return;
  const out = opposite(facingOf(registry, state));
  const next = blockBeside(level, x, y, z, out);
  const feedsDiode =
    registry.select('repeater comparator')[next] && facingOf(registry, next) !== out;
  scheduleRepeater(level, x, y, z, state, feedsDiode ? -3 : isOn ? -2 : -1);
}

function tickRepeater(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const { registry } = level;
  const isOn = registry.is(state, 'powered');
  const isFed = hasInput(level, x, y, z, state);
  if (registry.is(state, 'locked') || (isOn && isFed)) return;
  level.setBlock(x, y, z, registry.with(state, 'powered', !isOn), UPDATE_CLIENTS);
  // A pulse shorter than the delay is stretched to it.
  if (!isOn && !isFed) scheduleRepeater(level, x, y, z, state, -2);
}

function tickObserver(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const isOn = level.registry.is(state, 'powered');
  level.setBlock(x, y, z, level.registry.with(state, 'powered', !isOn), UPDATE_CLIENTS);
  if (!isOn) level.scheduleTick(x, y, z, OBSERVER_DELAY);
  updateOutput(level, x, y, z, state);
}

function removeDiode(
  level: ServerLevel,
  x: number,
  y: number,
  z: number,
  state: StateId,
  after: StateId,
) {
  const { registry } = level;
  const isGone = registry.blockIds[after] !== registry.blockIds[state];
  if (isGone && registry.is(state, 'powered')) updateOutput(level, x, y, z, state);
}

export const DIODES: readonly BehaviourRow[] = [
  [
    'repeater',
    {
      onPlace: updateOutput,
      onRemove: removeDiode,
      onNeighbourChange: checkRepeater,
      onTick: tickRepeater,
    },
  ],
  [
    'observer',
    {
      onPlace(level, x, y, z, state, before) {
        const { registry } = level;
        if (
          registry.blockIds[before] === registry.blockIds[state] ||
          !registry.is(state, 'powered')
        )
          return;
        // One that a piston moved in mid-pulse has no tick to end it.
        tickObserver(level, x, y, z, state);
      },
      onRemove: removeDiode,
      onShapeUpdate(level, x, y, z, state, from) {
        const { registry } = level;
        if (from !== facingOf(registry, state) || registry.is(state, 'powered')) return;
        level.scheduleTick(x, y, z, OBSERVER_DELAY);
      },
      onTick: tickObserver,
    },
  ],
];
