import { UPDATE_CLIENTS } from '../../../port/level.ts';
import type { StateId } from '../../../voxel/block-state.ts';
import { relative } from '../../../voxel/direction.ts';
import { facingOf } from '../../../voxel/facing.ts';
import type { BlockPos } from '../../../voxel/pos.ts';
import type { BehaviourRow } from '../../world/behaviour.ts';
import type { Chunk } from '../../world/chunk.ts';
import type { ServerLevel } from '../../world/server-level.ts';
import { isPowered } from '../redstone/signal.ts';
import { Inventory } from './inventory.ts';

const COOLDOWN_TICKS = 8;

interface Hopper {
  readonly pos: BlockPos;
  /** In game time. */
  readyAt: number;
}

function moveOne(from: Inventory, to: readonly Inventory[]): boolean {
  return to.length > 0 && from.slots.some((stack) => from.giveOne(stack, to));
}

function pull(level: ServerLevel, [x, y, z]: BlockPos, hopper: Inventory): boolean {
  const above = Inventory.at(level, [x, y + 1, z]);
  if (above.length > 0) return above.some((source) => moveOne(source, [hopper]));
  let taken = 0;
  for (const itemY of [y, y + 1]) {
    level.entities.takeItemsIn(x, itemY, z, (stack) => {
      const count = taken > 0 ? 0 : hopper.insert(stack);
      taken += count;
      return count;
    });
  }
  return taken > 0;
}

/** The hoppers in a level's loaded chunks. */
export class Hoppers {
  private readonly byChunk = new Map<Chunk, Map<number, Hopper>>();

  constructor(private readonly level: ServerLevel) {}

  add(chunk: Chunk, cell: number): void {
    const hoppers = this.byChunk.get(chunk) ?? new Map<number, Hopper>();
    this.byChunk.set(chunk, hoppers);
    if (!hoppers.has(cell)) hoppers.set(cell, { pos: chunk.cells.cellPos(cell), readyAt: 0 });
  }

  forget(chunk: Chunk): void {
    this.byChunk.delete(chunk);
  }

  tick(): void {
    if (this.byChunk.size === 0) return;
    const { level } = this;
    const { registry } = level;
    for (const [chunk, hoppers] of this.byChunk) {
      if (!chunk.blockTicking) continue;
      for (const [cell, hopper] of hoppers) {
        const [x, y, z] = hopper.pos;
        const state = chunk.cells.getBlock(x, y, z);
        if (registry.blockOf(state).shortName !== 'hopper') hoppers.delete(cell);
        else if (hopper.readyAt <= level.server.gameTime && registry.is(state, 'enabled')) {
          level.mechanics.act('block entity', x, y, z, state, () => this.work(hopper, state));
        }
      }
    }
  }

  private work(hopper: Hopper, state: StateId): void {
    const { level } = this;
    const readyAt = level.server.gameTime + COOLDOWN_TICKS;
    const [own] = Inventory.at(level, hopper.pos);
    const ahead = relative(hopper.pos, facingOf(level.registry, state));
    const targets = Inventory.at(level, ahead);
    const next = this.find(ahead);
    const wasNextEmpty = next !== undefined && targets[0]?.slots.length === 0;
    const pushed = moveOne(own, targets);
    // An item rests in each hopper of a chain, and does not run down it in one tick.
    if (pushed && wasNextEmpty) next.readyAt = readyAt;
    if (pull(level, hopper.pos, own) || pushed) hopper.readyAt = readyAt;
  }

  private find([x, y, z]: BlockPos): Hopper | undefined {
    const chunk = this.level.chunks.get(x >> 4, z >> 4);
    return this.byChunk.get(chunk)?.get(chunk.cells.cellKey(x, y, z));
  }
}

function lockIfPowered(level: ServerLevel, x: number, y: number, z: number, state: StateId): void {
  const hopper = level.registry.with(state, 'enabled', !isPowered(level, x, y, z));
  level.setBlock(x, y, z, hopper, UPDATE_CLIENTS);
}

export const HOPPERS: readonly BehaviourRow[] = [
  [
    'hopper',
    {
      onPlace(level, x, y, z, state, before) {
        const { blockIds } = level.registry;
        if (blockIds[before] !== blockIds[state]) lockIfPowered(level, x, y, z, state);
      },
      onNeighbourChange: lockIfPowered,
    },
  ],
];
