import { emptyMapblock, isAllAir, type Mapblock } from '../../formats/modgen/chunk.ts';
import {
  mapblockNodes,
  mapblocksOf,
  nodeIndex,
  nodePos,
  positionsIn,
} from '../../formats/modgen/geometry.ts';
import { AIR_NODE, idFor, type MapManifest } from '../../formats/modgen/manifest.ts';
import { nodeOfState, writeNodeData } from '../../formats/modgen/nodes.ts';
import type { Level } from '../../port/level.ts';
import { type Box, boxContains, forEachCell, intersectBoxes } from '../../voxel/box.ts';
import { HAS_BLOCK_ENTITY } from '../../voxel/flags.ts';
import { formatPos, sectionIndex } from '../../voxel/pos.ts';
import type { Registry } from '../../voxel/registry.ts';

export interface Source {
  readonly cells: Level;
  readonly registry: Registry;
  /** The names of the blocks in the group `modgen_ignore`. */
  readonly ignored: ReadonlySet<string>;
}

/** `box` lies within the mapblock, and so within one section. */
function copyNodes(source: Source, box: Box, mapblock: Mapblock, manifest: MapManifest): void {
  const { cells, registry, ignored } = source;
  const air = idFor(manifest, AIR_NODE);
  const ids: number[] = [];
  const states = cells.getSection(...box.min);
  const param1 = cells.getSectionLayer('param1', ...box.min);
  const param2 = cells.getSectionLayer('param2', ...box.min);
  forEachCell(box, (x, y, z) => {
    const cell = sectionIndex(x, y, z);
    const state = states[cell];
    if (ids[state] === undefined) {
      const block = registry.describe(state);
      ids[state] = ignored.has(block.name) ? air : idFor(manifest, nodeOfState(block));
    }
    const index = nodeIndex(x, y, z);
    mapblock.ids[index] = ids[state];
    mapblock.param1[index] = param1?.[cell] ?? 0;
    mapblock.param2[index] = param2?.[cell] ?? 0;
    if (!(registry.flags[state] & HAS_BLOCK_ENTITY)) return;
    const { name } = registry.blockOf(state);
    const data = cells.getBlockEntity(x, y, z) ?? {};
    // One with nothing but its id comes back with its block.
    if (Object.keys(data).length > 1 && !ignored.has(name))
      writeNodeData(mapblock, index, name, data);
  });
}

/**
 * A map chunk's mapblocks with `box` read from the world, and the rest as `earlier` has them. New
 * node names join the manifest.
 */
export function capture(
  source: Source,
  box: Box,
  earlier: readonly Mapblock[],
  manifest: MapManifest,
): Mapblock[] {
  const air = idFor(manifest, AIR_NODE);
  const mapblocks = new Map(earlier.map((mapblock) => [formatPos(mapblock.pos), mapblock]));
  for (const pos of positionsIn(mapblocksOf(box))) {
    const mapblock = mapblocks.get(formatPos(pos)) ?? emptyMapblock(pos, air);
    const part = intersectBoxes(box, mapblockNodes(pos)) as Box;
    for (const values of [mapblock.meta, mapblock.timers]) {
      for (const index of values.keys())
        if (boxContains(part, ...nodePos(pos, index))) values.delete(index);
    }
    copyNodes(source, part, mapblock, manifest);
    mapblocks.set(formatPos(pos), mapblock);
  }
  return [...mapblocks.values()].filter((mapblock) => !isAllAir(mapblock, air));
}
