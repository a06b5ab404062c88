import type { Area } from '../area.ts';
import type { World } from '../world.ts';
import { WORLDGEN_BUGS } from './bugs.ts';
import { WORLDGEN_OPENING, WORLDGEN_SCENES } from './draws.ts';
import {
  generateArea,
  generateChunk,
  generateLandmark,
  hasSmallLandmark,
  requestArea,
  setUnfinishedBlock,
} from './generating.ts';
import { WORLDGEN_INVARIANTS } from './invariants.ts';
import {
  alterLandmark,
  askForBounds,
  bundleAsLandmark,
  landmarkAt,
  landmarkClearance,
  landmarkToSite,
  refuseChunkWrites,
  townAt,
} from './landmarks.ts';
import {
  addPlains,
  faultyFeature,
  generatedWorld,
  installLayersMod,
  placeFeature,
  placeWorldTree,
  populateWith,
  setPlainsRadius,
  setWorkers,
  startRuin,
} from './terrain.ts';

/** The invariants judge each chunk as it becomes full. */
function finishLandmark(world: World): void {
  if (world.simulation.isUp && hasSmallLandmark(world)) generateLandmark.run(world);
}

export const worldgenArea: Area = {
  actions: [
    generatedWorld,
    setWorkers,
    installLayersMod,
    addPlains,
    setPlainsRadius,
    placeWorldTree,
    placeFeature,
    faultyFeature,
    startRuin,
    populateWith,
    landmarkAt,
    landmarkToSite,
    landmarkClearance,
    bundleAsLandmark,
    townAt,
    alterLandmark,
    askForBounds,
    refuseChunkWrites,
    generateChunk,
    generateArea,
    requestArea,
    generateLandmark,
    setUnfinishedBlock,
  ],
  invariants: WORLDGEN_INVARIANTS,
  bugs: WORLDGEN_BUGS,
  probes: [
    ['a feature throws'],
    ['an eviction mid-paint', 'atelier'],
    ['a landmark chunk is reopened', 'atelier'],
  ],
  openings: [WORLDGEN_OPENING],
  scenes: WORLDGEN_SCENES,
  recoveries: [
    {
      needs: 'landmarks',
      outcome: () => undefined,
      judge: (world) => world.surviveCrash(() => finishLandmark(world)),
    },
  ],
  close: finishLandmark,
};
