import { defineKit } from '../../src/harness/index.ts';
import type { NamedStructure } from '../../src/port/structures.ts';
import { install } from '../../src/voxel/install.ts';
import type { Structure } from '../../src/voxel/structure.ts';
import { Structures } from '../world/structures/library.ts';
import {
  awaitProgress,
  capture,
  controlJob,
  controlNumberedJob,
  finishJob,
  place,
  placeOften,
  setBudget,
  startCapturing,
  startPlacing,
} from './actions.ts';
import { placementChecks } from './checks.ts';
import { closeJobs } from './close.ts';
import { durableVerdict } from './durable-verdict.ts';
import { addToStructure, ENTITY_INVARIANTS, ENTITY_OPENING, ENTITY_SCENE } from './entities.ts';
import { FAULT_SCENES } from './fault-scenes.ts';
import { PLACEMENT_INVARIANTS } from './invariants.ts';
import { endedMeansLit, LIGHT_SCENES } from './light.ts';
import { callOffJobs } from './operator.ts';
import { OTHER_MODS } from './other-mods.ts';
import { repeatVerdict } from './repeat-verdict.ts';
import { SCALE_SCENES } from './scale-scenes.ts';
import { PLACEMENT_OPENINGS, PLACEMENT_SCENES } from './scenes.ts';
import { plainerJobs } from './simplify.ts';

export const placementKit = defineKit({
  title: 'Placement',
  actions: [
    place,
    startPlacing,
    placeOften,
    capture,
    startCapturing,
    controlJob,
    controlNumberedJob,
    finishJob,
    awaitProgress,
    setBudget,
    callOffJobs,
    addToStructure,
    ...OTHER_MODS,
  ],
  checks: placementChecks,
  invariants: [...PLACEMENT_INVARIANTS, ...ENTITY_INVARIANTS, endedMeansLit],
  verdicts: [durableVerdict, repeatVerdict],
  probes: [
    ['a job is placed over another', 'placement'],
    ['a crash between journal and chunk save', 'placement.durable'],
    ['a restart interrupts an undo', ['placement.durable', 'placement.waits']],
    ['a block write that throws', 'placement.catches'],
  ],
  openings: [...PLACEMENT_OPENINGS, ENTITY_OPENING],
  scenes: [...PLACEMENT_SCENES, ...FAULT_SCENES, ...SCALE_SCENES, ENTITY_SCENE, ...LIGHT_SCENES],
  begin(world) {
    if (!world.has('placement.capture')) return;
    const copies = new WeakMap<Structure, NamedStructure>();
    install(world.part(Structures), {
      lookElsewhere(name) {
        const copy = world.simulation.isUp
          ? world.service('placement').captured?.(name)
          : undefined;
        if (copy && !copies.has(copy)) copies.set(copy, { ...copy, name, offset: [0, 0, 0] });
        return copy && copies.get(copy);
      },
    });
  },
  simplify: plainerJobs,
  close: closeJobs,
});
