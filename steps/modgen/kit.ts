import type { Step, Verdict, World } from '../../src/harness/index.ts';
import { defineKit, namesDamagedFile, wasDamaged } from '../../src/harness/index.ts';
import { MODGEN_BUGS } from './bugs.ts';
import { modgenChecks } from './checks.ts';
import { MODGEN_OPENINGS, MODGEN_SCENES } from './draws.ts';
import {
  Exports,
  exportBox,
  registerIgnored,
  runModgen,
  setParams,
  switchAutosave,
} from './exporting.ts';
import { downgradeMap, editManifest, installFolder, installRows, reviseMap } from './installing.ts';
import { MODGEN_INVARIANTS } from './invariants.ts';

type Refused = ReadonlySet<Step | undefined>;

/** Returns why the first one failed, if one did. */
function exportAgain(world: World, skipped?: Refused): string | undefined {
  for (const step of world.history) {
    if (step.action !== exportBox || skipped?.has(step)) continue;
    step.action.run(world, ...step.args);
    if (world.refusal !== undefined) return world.refusal;
  }
  return undefined;
}

/**
 * The invariants have read the export after the fault. Now it must be possible to finish it, unless
 * an unbroken run refuses it too.
 */
const exportRecovers: Verdict<Refused> = {
  name: 'modgen exports',
  needs: 'modgen',
  retry: exportAgain,
  covers: ({ action }) => action.needs === 'modgen',
  outcome: (world) => world.part(Exports).refused,
  judge(world, [refused]) {
    const reason = exportAgain(world, refused);
    if (reason === undefined || namesDamagedFile(world, reason)) return;
    // The format has no checksum, so a damaged manifest may show only as a chunk that does not fit it.
    if (wasDamaged(world, '**/manifest.json')) return;
    throw world.failure(`The export cannot be made again: ${reason}`);
  },
};

export const modgenKit = defineKit({
  title: 'modgen',
  reportedFor: 'atelier',
  actions: [
    runModgen,
    registerIgnored,
    setParams,
    exportBox,
    switchAutosave,
    installRows,
    installFolder,
    reviseMap,
    editManifest,
    downgradeMap,
  ],
  checks: modgenChecks,
  invariants: MODGEN_INVARIANTS,
  bugs: MODGEN_BUGS,
  probes: [
    ['a map chunk is exported again'],
    ['a map is autosaved', 'atelier'],
    ['a chunk is generated from a map', 'atelier'],
    ['a chunk is updated from a map', 'atelier'],
  ],
  openings: MODGEN_OPENINGS,
  scenes: MODGEN_SCENES,
  verdicts: [exportRecovers],
});
