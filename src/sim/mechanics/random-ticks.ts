import type { Random } from '../../port/random.ts';
import type { StateId } from '../../voxel/block-state.ts';
import { TICKS_RANDOMLY } from '../../voxel/flags.ts';
import type { Vec3 } from '../../voxel/pos.ts';
import type { Chunk } from '../world/chunk.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { Turf } from './turf.ts';

const PLAYER_RANGE = 128;
/** Finding the sections to tick costs more than ticking them, so the list is kept this long. */
const REFRESH_TICKS = 20;

interface TickedSection {
  readonly chunk: Chunk;
  readonly index: number;
}

/** Picks cells at random in the chunks near players. */
export class RandomTicks {
  private sections: TickedSection[] = [];
  private chunksVersion = -1;
  private refreshAt = 0;
  private picker = 0;
  private readonly random: Random;
  private readonly turf: Turf;

  constructor(private readonly level: ServerLevel) {
    this.random = level.server.simulation.streams.get('random ticks');
    this.turf = new Turf(level);
  }

  tick(): void {
    const { level } = this;
    if (level.server.gameTime >= this.refreshAt || level.chunks.version !== this.chunksVersion) {
      this.refresh();
    }
    const { flags } = level.registry;
    const speed = level.server.simulation.rules.randomTickSpeed;
    let { picker } = this;
    for (const { chunk, index } of this.sections) {
      for (let pick = 0; pick < speed; pick++) {
        picker = (picker * 3 + 1013904223) | 0;
        const x = (picker >> 2) & 15;
        const y = (picker >> 18) & 15;
        const z = (picker >> 10) & 15;
        const state = chunk.cells.sections[index].cells[(y << 8) | (z << 4) | x];
        if (flags[state] & TICKS_RANDOMLY) {
          this.tickCell(chunk.x * 16 + x, level.minY + index * 16 + y, chunk.z * 16 + z, state);
        }
      }
    }
    this.picker = picker;
  }

  tickCell(x: number, y: number, z: number, state: StateId): void {
    const { level } = this;
    if (this.turf.tick(x, y, z, state) || !(level.registry.flags[state] & TICKS_RANDOMLY)) return;
    const onRandomTick = level.behaviours[level.registry.blockIds[state]]?.onRandomTick;
    if (onRandomTick) level.mechanics.act('random tick', x, y, z, state, onRandomTick);
  }

  private refresh(): void {
    const { level } = this;
    this.refreshAt = level.server.gameTime + REFRESH_TICKS;
    this.chunksVersion = level.chunks.version;
    this.sections = [];
    const watchers = level.server.players.all
      .filter((player) => player.level === level && player.gameMode !== 'spectator')
      .map((player) => player.position);
    if (watchers.length === 0) return;
    this.picker = this.random.int(2 ** 31);
    for (const chunk of level.chunks.loaded()) {
      if (!chunk.entityTicking || !isWatched(chunk, watchers)) continue;
      const { sections } = chunk.cells;
      for (let index = 0; index < sections.length; index++) {
        if (sections[index].ticksRandomly) this.sections.push({ chunk, index });
      }
    }
  }
}

function isWatched(chunk: Chunk, watchers: readonly Vec3[]): boolean {
  for (const watcher of watchers) {
    const dx = chunk.x * 16 + 8 - watcher[0];
    const dz = chunk.z * 16 + 8 - watcher[2];
    if (dx * dx + dz * dz < PLAYER_RANGE * PLAYER_RANGE) return true;
  }
  return false;
}
