// A made-up town and a world to place it in. Run as a program, it places and undoes a town of the
// given size and prints its own peak memory.

import assert from 'node:assert/strict';
import { MANIFEST_FILE, SCHEMA, writeManifest } from '../../../src/formats/bundle/manifest.ts';
import { decodedPieces, pieceBoxes, writePiece } from '../../../src/formats/bundle/piece.ts';
import { holdPhysics } from '../../../src/harness/steps/time.ts';
import type { World } from '../../../src/harness/world.ts';
import { parseState } from '../../../src/voxel/block-state.ts';
import { type Box, boxSize, forEachCell } from '../../../src/voxel/box.ts';
import { addPos, type BlockPos } from '../../../src/voxel/pos.ts';
import type { Structure } from '../../../src/voxel/structure.ts';
import { StructureBuilder } from '../../../src/voxel/structure-builder.ts';
import { tag } from '../../../src/voxel/tag.ts';
import { EDITOR_ALONE } from '../../../steps/atelier/editor/adapter.ts';
import { putBundleFiles } from '../../../steps/atelier/editor/bundles.ts';
import { createWorld } from '../../../steps/create-world.ts';
import { controlJob, finishJob, place } from '../../../steps/placement/actions.ts';
import { JobList } from '../../../steps/placement/job-list.ts';
import { playerJoins } from '../../../steps/world/players/presence.ts';

const ORIGIN: BlockPos = [-37, 48, -21];
const ADDRESS = { source: 'BUNDLED', id: 'bench:town', revision: 'v1' } as const;
const WALLS = 'stone_bricks mossy_stone_bricks cobblestone bricks andesite oak_log[axis=x]';
const FITTINGS = 'oak_fence glass_pane oak_stairs[facing=west] torch red_carpet bookshelf';

/**
 * Rooms of 8 x 6 x 8 with mottled walls, so about two thirds of it is air. One floor cell in eight
 * has a fitting, most of which the second pass must look at, and one in 200 a barrel with data.
 */
export function townPart(box: Box): Structure {
  const builder = new StructureBuilder(boxSize(box));
  const [walls, fittings, [air, planks, barrel]] = [WALLS, FITTINGS, 'air oak_planks barrel'].map(
    (list) => list.split(' ').map((text) => builder.indexOf(parseState(text))),
  );
  let index = 0;
  forEachCell(box, (x, y, z) => {
    const noise = Math.imul(Math.imul(x * 7919 + y * 104729, z * 2 + 1) + z, 0x9e3779b1) >>> 12;
    let entry = air;
    if (y % 6 === 0) entry = planks;
    else if (x % 8 === 0 || z % 8 === 0) entry = walls[noise % walls.length];
    else if (y % 6 === 1 && noise % 200 === 1) entry = barrel;
    else if (y % 6 === 1 && noise % 8 === 0) entry = fittings[(noise >> 3) % fittings.length];
    if (entry === barrel) builder.blockEntities.set(index, { Lock: tag('string', `key ${noise}`) });
    builder.cells[index++] = entry;
  });
  return builder.build();
}

/** Piece by piece, so that the whole town is never in memory. */
export function townFiles(size: BlockPos): Map<string, Uint8Array> {
  const written = pieceBoxes(size).map((box) =>
    writePiece(townPart(box), box.min, `p${box.min.join('_')}`),
  );
  const manifest = writeManifest({
    schema: SCHEMA,
    id: ADDRESS.id,
    revision: ADDRESS.revision,
    parentRevision: '',
    stage: '',
    min: [0, 0, 0],
    size,
    center: [0, 0, 0],
    terrainDatum: 0,
    clearance: 0,
    pieces: written.map(({ entry }) => entry),
  });
  return new Map(written.map(({ entry, bytes }) => [entry.file, bytes])).set(
    MANIFEST_FILE,
    manifest,
  );
}

/** With the default options and no invariant, as the peer has none. Copies stand 48 apart. */
export function placeTown(files: Map<string, Uint8Array>, copies = 1): World {
  const world = createWorld({ kits: [EDITOR_ALONE] });
  putBundleFiles(world, ADDRESS, files);
  world.do(holdPhysics, 'is held still');
  world.do(playerJoins, 'Ada', 'creative operator', [1000, 64, 1000]);
  for (let copy = 0; copy < copies; copy++) {
    // Each placement pays for reading its pieces.
    decodedPieces.clear();
    world.do(place, 'Ada', ADDRESS.id, addPos(ORIGIN, [copy * 48, 0, 0]), 'none', 90);
    assert.equal(world.part(JobList).get().status.state, 'complete');
  }
  assert.equal(world.level.getBlock(...ORIGIN), world.simulation.registry.state('oak_planks'));
  return world;
}

export function undoTown(world: World): void {
  world.do(controlJob, 'Ada', 'undoes');
  world.do(finishJob);
  assert.equal(world.part(JobList).get().status.state, 'undone');
  assert.equal(world.level.getBlock(...ORIGIN), world.simulation.registry.state('stone'));
}

if (process.argv[1] === import.meta.filename) {
  const [width, height, depth] = process.argv.slice(2).map(Number);
  undoTown(placeTown(townFiles([width, height, depth])));
  console.log(process.resourceUsage().maxRSS / 1024);
}
