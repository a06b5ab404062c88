// An export as one structure, and back. A node's param1 and param2 become properties of those names.

import { type BlockState, formatState } from '../../voxel/block-state.ts';
import {
  type Box,
  boxContains,
  boxOfSize,
  boxSize,
  formatBox,
  intersectBoxes,
} from '../../voxel/box.ts';
import { at, InputError } from '../../voxel/input-error.ts';
import { type BlockPos, formatPos, subtractPos } from '../../voxel/pos.ts';
import { cellIndex, NO_CELL, type Structure } from '../../voxel/structure.ts';
import { StructureBuilder } from '../../voxel/structure-builder.ts';
import type { Folder } from '../folder.ts';
import { emptyMapblock, encodeChunk, isAllAir, type Mapblock } from './chunk.ts';
import {
  chunkPath,
  folderInMemory,
  listChunks,
  measure,
  modFiles,
  readChunk,
  requireManifest,
} from './folder.ts';
import {
  chunkNodes,
  enclose,
  MAP_LIMITS,
  mapblockNodes,
  mapblocksOf,
  mapChunksOf,
  nodeIndex,
  nodePos,
  positionsIn,
} from './geometry.ts';
import {
  AIR_NODE,
  idFor,
  MANIFEST_FILE,
  type MapManifest,
  newManifest,
  nodeNames,
  writeMapManifest,
} from './manifest.ts';
import { nodeOfState, nodesWithData, readNodeData, stateOfNode, writeNodeData } from './nodes.ts';

export function* mapblocksIn(folder: Folder, manifest: MapManifest): Generator<Mapblock> {
  for (const pos of listChunks(folder)) yield* readChunk(folder, manifest, pos)?.mapblocks ?? [];
}

/** The nodes that an export says something about. Undefined when there are none. */
export function exportBounds(folder: Folder): Box | undefined {
  const manifest = requireManifest(folder);
  const { region, ids } = manifest;
  let bounds = region;
  for (const mapblock of mapblocksIn(folder, manifest)) {
    // Another tool may have built beyond the region since.
    const isWithin =
      region &&
      mapblock.ids.every(
        (id, index) =>
          id === ids.get(AIR_NODE) || boxContains(region, ...nodePos(mapblock.pos, index)),
      );
    if (!isWithin) bounds = enclose(bounds, mapblockNodes(mapblock.pos));
  }
  return bounds;
}

function withParams(state: BlockState, param1: number, param2: number): BlockState {
  const params = Object.entries({ param1, param2 }).filter(([, value]) => value !== 0);
  const properties = Object.fromEntries(params.map(([key, value]) => [key, String(value)]));
  return { name: state.name, properties: { ...state.properties, ...properties } };
}

/** The nodes of a box. A mapblock that was left out is air in a `region`, and no cells elsewhere. */
export function exportToStructure(folder: Folder, box: Box): Structure {
  const manifest = requireManifest(folder);
  const names = nodeNames(manifest);
  const builder = new StructureBuilder(boxSize(box));
  const filled = manifest.region && intersectBoxes(manifest.region, box);
  if (filled) {
    builder.fill(
      boxOfSize(subtractPos(filled.min, box.min), boxSize(filled)),
      stateOfNode(AIR_NODE),
    );
  }
  const entries = new Map<number, number>();
  const [left, bottom, back] = box.min;
  for (const mapblock of mapblocksIn(folder, manifest)) {
    const part = intersectBoxes(mapblockNodes(mapblock.pos), box);
    if (!part) continue;
    const { ids, param1, param2 } = mapblock;
    for (let z = part.min[2]; z <= part.max[2]; z++) {
      for (let x = part.min[0]; x <= part.max[0]; x++) {
        for (let y = part.min[1]; y <= part.max[1]; y++) {
          const node = nodeIndex(x, y, z);
          const key = (ids[node] << 16) | (param1[node] << 8) | param2[node];
          let entry = entries.get(key);
          if (entry === undefined) {
            const state = stateOfNode(names[ids[node]] as string);
            entry = builder.indexOf(withParams(state, param1[node], param2[node]));
            entries.set(key, entry);
          }
          builder.cells[cellIndex(builder.size, x - left, y - bottom, z - back)] = entry;
        }
      }
    }
    for (const node of nodesWithData(mapblock)) {
      const pos = nodePos(mapblock.pos, node);
      if (!boxContains(box, ...pos)) continue;
      const { name } = stateOfNode(names[ids[node]] as string);
      const data = at(`the node at ${formatPos(pos)}`, () => readNodeData(mapblock, node, name));
      builder.blockEntities.set(cellIndex(builder.size, ...subtractPos(pos, box.min)), data);
    }
  }
  return builder.build();
}

export interface Node {
  readonly state: BlockState;
  readonly param1: number;
  readonly param2: number;
}

/** Takes `param1` and `param2` out of a state's properties. */
function splitParams(state: BlockState): Node {
  const { param1 = '0', param2 = '0', ...properties } = state.properties;
  if (![param1, param2].every((value) => /^\d+$/.test(value) && Number(value) < 256)) {
    throw new InputError(`${formatState(state)}: param1 and param2 go from 0 to 255`);
  }
  return { state: { name: state.name, properties }, param1: +param1, param2: +param2 };
}

export interface ExportFields {
  readonly name: string;
  readonly uid: string;
  readonly mtime: number;
  /** Where the structure's corner lies in the world. */
  readonly corner: BlockPos;
}

function cutMapblock(
  structure: Structure,
  box: Box,
  nodes: readonly (Node & { id: number })[],
  pos: BlockPos,
): Mapblock {
  const mapblock = emptyMapblock(pos, 0);
  const { min, max } = intersectBoxes(mapblockNodes(pos), box) as Box;
  const [left, bottom, back] = box.min;
  for (let y = min[1]; y <= max[1]; y++) {
    for (let z = min[2]; z <= max[2]; z++) {
      let cell = cellIndex(structure.size, min[0] - left, y - bottom, z - back);
      for (let x = min[0]; x <= max[0]; x++, cell++) {
        if (structure.cells[cell] === NO_CELL) continue;
        const { id, state, param1, param2 } = nodes[structure.cells[cell]];
        const index = nodeIndex(x, y, z);
        mapblock.ids[index] = id;
        mapblock.param1[index] = param1;
        mapblock.param2[index] = param2;
        const data = structure.blockEntities.get(cell);
        if (data) writeNodeData(mapblock, index, state.name, data);
      }
    }
  }
  return mapblock;
}

/** A whole mod, by relative path. Cells that the structure lacks become air. */
export function structureToExport(
  structure: Structure,
  fields: ExportFields,
): Map<string, Uint8Array> {
  const { name, uid, mtime, corner } = fields;
  const box = boxOfSize(corner, structure.size);
  if (!boxContains(MAP_LIMITS, ...box.min) || !boxContains(MAP_LIMITS, ...box.max)) {
    throw new InputError(`${formatBox(box)} is past the edge of a Luanti world`);
  }
  const manifest = newManifest(uid);
  const air = idFor(manifest, AIR_NODE);
  const used = new Uint8Array(NO_CELL + 1);
  for (let cell = 0; cell < structure.cells.length; cell++) used[structure.cells[cell]] = 1;
  // The loader wants every node that the manifest names, so an unused entry gets no id.
  const nodes = structure.palette.map(splitParams).map((node, entry) => ({
    ...node,
    id: used[entry] ? idFor(manifest, nodeOfState(node.state)) : air,
  }));
  const files = modFiles(name);
  for (const chunk of structure.cells.length > 0 ? positionsIn(mapChunksOf(box)) : []) {
    const mapblocks = positionsIn(mapblocksOf(intersectBoxes(chunkNodes(chunk), box) as Box))
      .map((pos) => cutMapblock(structure, box, nodes, pos))
      .filter((mapblock) => !isAllAir(mapblock, air));
    if (mapblocks.length > 0) files.set(chunkPath(chunk), encodeChunk({ mtime, mapblocks }));
  }
  const region = used[NO_CELL] && isWholeMapblocks(box) ? undefined : box;
  const finished = { ...manifest, ...measure(folderInMemory(files)), mtime, region };
  return files.set(MANIFEST_FILE, writeMapManifest(finished));
}

/** As what was read from an export is. A `region` would turn its gaps into cells of air. */
function isWholeMapblocks(box: Box): boolean {
  return [...box.min, ...boxSize(box)].every((value) => value % 16 === 0);
}
