import type { Random } from '../../port/random.ts';
import type { StateId } from '../../voxel/block-state.ts';
import { TICKS_RANDOMLY } from '../../voxel/flags.ts';
import type { Chunk } from '../world/chunk.ts';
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
      if (!isWatched(level, chunk)) continue;
      const { sections } = chunk.cells;
      for (let index = 0; index < sections.length; index++) {
        let y = level.minY + index * 16;
        for (let levels = sections[index].tickingLevels; levels !== 0; levels >>= 1, y++) {
          if (levels & 1) this.tickLevel(chunk, y, picks);
        }
      }
    }
  }

  tickCell(x: number, y: number, z: number, state: StateId): void {
    const { level } = this;
    if (this.turf.tick(x, y, z, state) || !(level.registry.flags[state] & TICKS_RANDOMLY)) return;
    const onRandomTick = level.behaviours[level.registry.blockIds[state]]?.onRandomTick;
    if (onRandomTick) level.mechanics.act('random tick', x, y, z, state, onRandomTick);
  }

  private tickLevel(chunk: Chunk, y: number, picks: number): void {
    const { flags } = this.level.registry;
    for (let pick = 0; pick < picks; pick++) {
      const column = this.random.int(256);
      const x = chunk.x * 16 + (column & 15);
      const z = chunk.z * 16 + (column >> 4);
      const state = chunk.cells.getBlock(x, y, z);
      if (flags[state] & TICKS_RANDOMLY) this.tickCell(x, y, z, state);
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

function isWatched(level: ServerLevel, chunk: Chunk): boolean {
  for (const player of level.server.players.all) {
    if (player.level !== level || player.gameMode === 'spectator') continue;
    const dx = chunk.x * 16 + 8 - player.position[0];
    const dz = chunk.z * 16 + 8 - player.position[2];
    if (dx * dx + dz * dz < PLAYER_RANGE * PLAYER_RANGE) return true;
  }
  return false;
}
