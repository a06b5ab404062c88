import { type BlockSpec, formatBlockSpec, parseBlockSpec } from '../../formats/block-spec.ts';
import type { Engine } from '../../port/engine.ts';
import type { Host } from '../../port/host.ts';
import { OVERWORLD } from '../../port/level.ts';
import type { Random } from '../../port/random.ts';
import type { Task } from '../../port/task.ts';
import type { GenerationRegion, ProtoChunk } from '../../port/worldgen.ts';
import { InputError } from '../../voxel/input-error.ts';
import type { Registry } from '../../voxel/registry.ts';
import type { BlueprintCell } from './blueprint.ts';
import { type ChunkFeature, type ChunkView, inOrder, rehearse } from './chunk.ts';
import { commit, type Write } from './commit.ts';

export const CHUNK_WIDTH = 16;

/** The game's step for surface structures: after lakes, and before ores and trees. */
const DECORATION_STEP = 4;

export interface BlueprintParts {
  readonly features: readonly ChunkFeature[];
  readonly commit: typeof commit;
}

export interface BlueprintEngine extends Engine {
  readonly parts: BlueprintParts;
}

/** A key with every property spelled out, so that one left at its default turns too. */
export function completeKey(registry: Registry, key: string): string {
  const { state, nbt }: BlockSpec = parseBlockSpec(key);
  return formatBlockSpec({ state: registry.describe(registry.resolve(state)), nbt });
}

/** An unfinished chunk looks only at the low bits of x and z, so they pass as they are. */
class ProtoChunkView implements ChunkView {
  readonly width = CHUNK_WIDTH;
  readonly minY: number;
  readonly maxY: number;

  constructor(
    private readonly chunk: ProtoChunk,
    private readonly registry: Registry,
  ) {
    this.minY = chunk.minY;
    this.maxY = chunk.maxY;
  }

  getBlock(x: number, y: number, z: number): string {
    return this.registry.format(this.chunk.getBlock(x, y, z));
  }

  top(x: number, z: number): number {
    return this.chunk.height(x, z);
  }

  biome(x: number, z: number): string {
    return this.chunk.biome(x, z);
  }
}

class Decorator {
  private readonly blocks = new Map<string, Pick<Write, 'state' | 'nbt'>>();

  constructor(
    private readonly host: Host,
    private readonly parts: BlueprintParts,
  ) {}

  *place(feature: ChunkFeature, region: GenerationRegion, random: Random): Task {
    const { host } = this;
    const { x, z } = region.centre;
    try {
      const view = new ProtoChunkView(region.centre, host.registry);
      const writes = rehearse(feature, view, random).map((cell) => this.resolve(cell, x, z));
      if (writes.length === 0) return;
      const isWhole = this.parts.commit(region, writes, host.registry);
      host.reach(isWhole ? 'a blueprint is placed' : 'a blueprint meets protected columns');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // Unlike a refusal, this leaves the chunk's other features to run.
      host.log(`${feature.name} was left out of chunk ${x},${z}: ${error.message}`);
    }
    yield;
  }

  private resolve({ x, y, z, block }: BlueprintCell, chunkX: number, chunkZ: number): Write {
    let resolved = this.blocks.get(block);
    if (!resolved) {
      const { state, nbt } = parseBlockSpec(block);
      resolved = { state: this.host.registry.resolve(state), nbt };
      this.blocks.set(block, resolved);
    }
    const { state, nbt } = resolved;
    return { pos: [chunkX * CHUNK_WIDTH + x, y, chunkZ * CHUNK_WIDTH + z], state, nbt };
  }
}

/** Runs chunk features in the Overworld. Their blocks are spelled as in `/setblock`. */
export function blueprintEngine(
  features: readonly ChunkFeature[],
  replaced: Partial<BlueprintParts> = {},
): BlueprintEngine {
  const parts = { features, commit, ...replaced };
  return {
    name: 'blueprint',
    capabilities: ['blueprint'],
    parts,
    start(host) {
      const decorator = new Decorator(host, parts);
      const own = inOrder(parts.features).map((feature) => ({
        name: `blueprint:${feature.name}`,
        step: DECORATION_STEP,
        place: (region: GenerationRegion, random: Random) =>
          decorator.place(feature, region, random),
      }));
      return {
        hooks: {
          filterFeatures: (all, dimension) => (dimension === OVERWORLD ? [...all, ...own] : all),
        },
      };
    },
  };
}
