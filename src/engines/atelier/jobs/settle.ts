// The second pass: with every piece in, blocks take the shapes that their neighbours call for.

import type { Task } from '../../../port/task.ts';
import { type Box, columnsOf, intersectBoxes, widenColumns } from '../../../voxel/box.ts';
import { HOLDS_LAVA, HOLDS_WATER } from '../../../voxel/flags.ts';
import { addPos } from '../../../voxel/pos.ts';
import type { Registry } from '../../../voxel/registry.ts';
import { cornerOf, offsetX, offsetY, offsetZ, type Patch } from './patch.ts';
import type { Run } from './run.ts';
import type { WriteCell } from './write.ts';

/** Enough for a vine as long as the world is high. It stops a clock from holding the job up. */
const ROUNDS_MAX = 400;

/** The cells of one piece that may change shape, flow or fall. */
export interface Unsettled {
  readonly box: Box;
  readonly offsets: readonly number[];
}

/** By state: 1 if it flows or falls once it is given a tick. */
function movingStates(registry: Registry): Uint8Array {
  const falling = registry.select('#sand *gravel *_concrete_powder *anvil dragon_egg');
  return falling.map((falls, state) => +(falls > 0 || isWet(registry.flags[state])));
}

function isWet(flags: number): boolean {
  return (flags & (HOLDS_WATER | HOLDS_LAVA)) !== 0;
}

export function unsettledCells({ host, level }: Run, patch: Patch): Unsettled {
  const moves = host.registry.derive(movingStates);
  const { box, states, offsets: all } = patch;
  const offsets: number[] = [];
  const unsettled = { box, offsets };
  for (let cell = 0, state = -1, isWanted = false; cell < states.length; cell++) {
    // Equal states come in runs, which spares most look-ups.
    if (states[cell] !== state) {
      state = states[cell];
      isWanted = moves[state] === 1 || level.dependsOnNeighbours(state);
    }
    if (isWanted) offsets.push(all[cell]);
  }
  return unsettled;
}

function* settlePiece(run: Run, { box, offsets }: Unsettled, write: WriteCell): Task<boolean> {
  const { level, host } = run;
  const { registry } = host;
  const moves = registry.derive(movingStates);
  const { west, bottom, north } = cornerOf(box);
  let changed = false;
  yield* run.hold(widenColumns(columnsOf(box), 1));
  yield* run.inBatches(0, offsets.length, (from, to) => {
    for (let cell = from; cell < to; cell++) {
      const x = west + offsetX(offsets[cell]);
      const y = bottom + offsetY(offsets[cell]);
      const z = north + offsetZ(offsets[cell]);
      const settled = level.settledState(x, y, z);
      if (settled !== level.getBlock(x, y, z)) {
        write(level, registry, x, y, z, settled, level.getBlockEntity(x, y, z));
        changed = true;
      }
      if (moves[settled]) level.scheduleFluidTick(x, y, z);
    }
  });
  return changed;
}

/** Goes on until nothing changes, so that a pass which was cut short and begun again ends alike. */
export function* settle(run: Run, all: readonly Unsettled[], write: WriteCell): Task {
  const pieces = all.filter(({ offsets }) => offsets.length > 0);
  const queue = new Set(pieces);
  let visitsLeft = pieces.length * ROUNDS_MAX;
  for (const piece of queue) {
    if (visitsLeft-- === 0) return;
    queue.delete(piece);
    if (!(yield* settlePiece(run, piece, write))) continue;
    const { min, max } = piece.box;
    const around = { min: addPos(min, [-1, -1, -1]), max: addPos(max, [1, 1, 1]) };
    for (const other of pieces) if (intersectBoxes(other.box, around)) queue.add(other);
  }
}
