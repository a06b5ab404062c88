import type { Random } from '../../port/random.ts';
import type { StateId } from '../../voxel/block-state.ts';
import { TICKS_RANDOMLY } from '../../voxel/flags.ts';
import type { Chunk } from '../world/chunk.ts';
import type { Section } from '../world/section.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { Turf } from './plants/turf.ts';

const PLAYER_RANGE = 128;
/**
 * A chunk gets the picks of this many ticks in one go. The rate is the game's, and its cells come
 * from memory once instead of every tick.
 */
const BATCH_TICKS = 16;

/** Picks cells at random in the chunks near players. */
export class RandomTicks {
  /** The entity-ticking chunks, by the tick of a batch in which they have their turn. */
  private turns: Chunk[][] = [];
  private chunksVersion = -1;
  /** The keys of the cells picked in one chunk. */
  private readonly picked: number[] = [];
  private readonly random: Random;
  private readonly turf: Turf;

  constructor(private readonly level: ServerLevel) {
    this.random = level.server.simulation.streams.get('random ticks');
    this.turf = new Turf(level);
  }

  tick(): void {
    const { level } = this;
    const { players, gameTime, simulation } = level.server;
    if (players.all.length === 0) return;
    if (level.chunks.version !== this.chunksVersion) this.assignTurns();
    // One of a section's 16 levels gets a sixteenth of its picks.
    const picks = (simulation.rules.randomTickSpeed * BATCH_TICKS) / 16;
    for (const chunk of this.turns[gameTime % BATCH_TICKS]) {
      if (isWatched(level, chunk)) this.tickPicked(chunk, this.pickCells(chunk, picks));
    }
  }

  tickCell(x: number, y: number, z: number, state: StateId): void {
    const { level } = this;
    if (this.turf.tick(x, y, z, state) || !(level.registry.flags[state] & TICKS_RANDOMLY)) return;
    const onRandomTick = level.behaviours[level.registry.blockIds[state]]?.onRandomTick;
    if (onRandomTick) level.mechanics.act('random tick', x, y, z, state, onRandomTick);
  }

  /** Fills `picked` with that many cells of each level that may tick, and returns their number. */
  private pickCells({ cells: { sections } }: Chunk, picks: number): number {
    const { picked, random } = this;
    let count = 0;
    for (let index = 0; index < sections.length; index++) {
      let first = index << 12;
      for (let levels = sections[index].tickingLevels; levels !== 0; levels >>= 1, first += 256) {
        if (!(levels & 1)) continue;
        // A draw holds three picks.
        for (let pick = 0; pick < picks; pick += 3) {
          const draw = random.int(1 << 24);
          picked[count] = first | (draw & 255);
          picked[count + 1] = first | ((draw >> 8) & 255);
          picked[count + 2] = first | (draw >> 16);
          count += Math.min(3, picks - pick);
        }
      }
    }
    return count;
  }

  private tickPicked({ cells, x, z }: Chunk, count: number): void {
    const { picked } = this;
    const { sections, minY } = cells;
    const { flags } = this.level.registry;
    // Few of these cells are in the processor's cache. A pass without branches fetches them together.
    let found = 0;
    for (let at = 0; at < count; at++) found |= flags[stateAt(sections, picked[at])];
    if (!(found & TICKS_RANDOMLY)) return;
    for (let at = 0; at < count; at++) {
      const key = picked[at];
      const state = stateAt(sections, key);
      if (!(flags[state] & TICKS_RANDOMLY)) continue;
      this.tickCell(x * 16 + (key & 15), minY + (key >> 8), z * 16 + ((key >> 4) & 15), state);
    }
  }

  private assignTurns(): void {
    this.chunksVersion = this.level.chunks.version;
    this.turns = Array.from({ length: BATCH_TICKS }, () => []);
    for (const chunk of this.level.chunks.loaded()) {
      if (chunk.entityTicking) this.turns[(chunk.x + 5 * chunk.z) & (BATCH_TICKS - 1)].push(chunk);
    }
  }
}

function stateAt(sections: readonly Section[], key: number): StateId {
  return sections[key >> 12].cells[key & 4095];
}

function isWatched(level: ServerLevel, chunk: Chunk): boolean {
  for (const player of level.server.players.all) {
    if (player.level !== level || player.gameMode === 'spectator') continue;
    const dx = chunk.x * 16 + 8 - player.position[0];
    const dz = chunk.z * 16 + 8 - player.position[2];
    if (dx * dx + dz * dz < PLAYER_RANGE * PLAYER_RANGE) return true;
  }
  return false;
}
