import type { Random } from '../../port/random.ts';
import type { WorldAct } from '../../port/world-hooks.ts';
import type { StateId } from '../../voxel/block-state.ts';
import type { Cause } from '../kernel/cause.ts';
import type { Reaction } from '../world/behaviour.ts';
import type { Chunk } from '../world/chunk.ts';
import type { ServerLevel } from '../world/server-level.ts';
import { Hoppers } from './containers/hoppers.ts';
import { FALLING, fallSoon } from './falling.ts';
import { Flow } from './fluids/flow.ts';
import { MovingBlocks } from './pistons/moving-blocks.ts';
import { PistonEvents } from './pistons/piston.ts';
import { RandomTicks } from './random-ticks.ts';
import { Burnouts } from './redstone/torch.ts';

/** Runs a level's blocks, at the points of its tick. */
export class Mechanics {
  readonly flow: Flow;
  readonly pistonEvents: PistonEvents;
  readonly movingBlocks: MovingBlocks;
  readonly randomTicks: RandomTicks;
  readonly burnouts = new Burnouts();
  private readonly hoppers: Hoppers;

  constructor(private readonly level: ServerLevel) {
    this.flow = new Flow(level);
    this.pistonEvents = new PistonEvents(level);
    this.movingBlocks = new MovingBlocks(level);
    this.randomTicks = new RandomTicks(level);
    this.hoppers = new Hoppers(level);
  }

  random(stream: string): Random {
    return this.level.server.simulation.streams.get(stream);
  }

  /** Lets the block in a cell do something by itself: it is the cause, and engines are told. */
  act(
    kind: WorldAct['kind'],
    x: number,
    y: number,
    z: number,
    state: StateId,
    reaction: Reaction,
    name = this.level.registry.blockOf(state).shortName,
  ): void {
    const { level } = this;
    const { trace } = level;
    const around = level.server.hooks.aroundWorldAct;
    const pos = [x, y, z] as const;
    const outer = trace.cause;
    const cause: Cause = { kind: kind === 'fluid' ? kind : 'block', name, pos };
    trace.cause = cause;
    try {
      if (around) around(() => reaction(level, x, y, z, state), level, { kind, pos });
      else reaction(level, x, y, z, state);
    } finally {
      trace.cause = outer;
    }
  }

  runBlockTick(x: number, y: number, z: number, block: number): void {
    const { level } = this;
    const state = level.getBlock(x, y, z);
    const onTick = level.behaviours[block]?.onTick;
    if (!onTick || level.registry.blockIds[state] !== block) return;
    this.act('scheduled tick', x, y, z, state, onTick);
  }

  /** Sets moving what was written without reactions: water, lava, and blocks that fall. */
  scheduleFluidTick(x: number, y: number, z: number): void {
    const { level } = this;
    this.flow.schedule(x, y, z);
    if (level.registry.select(FALLING)[level.getBlock(x, y, z)]) fallSoon(level, x, y, z);
  }

  /** `fluid` is 0 for water and 1 for lava. */
  runFluidTick(x: number, y: number, z: number, fluid: number): void {
    this.flow.runTick(x, y, z, fluid);
  }

  tickRandomly(): void {
    this.randomTicks.tick();
  }

  runBlockEvents(): void {
    this.pistonEvents.run();
  }

  tickBlockEntities(): void {
    this.movingBlocks.tick();
    this.hoppers.tick();
  }

  /** One was added, removed or given new data. */
  blockEntityChanged(chunk: Chunk, cell: number): void {
    const data = chunk.cells.blockEntities.get(cell);
    const type = data?.id?.value;
    if (type === 'minecraft:hopper') this.hoppers.add(chunk, cell);
    else if (type === 'minecraft:piston' && data?.blockState) this.movingBlocks.resume(chunk, cell);
  }

  chunkLoaded(chunk: Chunk): void {
    for (const cell of chunk.cells.blockEntities.keys()) this.blockEntityChanged(chunk, cell);
  }

  chunkUnloaded(chunk: Chunk): void {
    this.movingBlocks.forget(chunk);
    this.hoppers.forget(chunk);
  }
}
