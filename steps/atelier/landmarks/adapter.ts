// Meets the `generation` contract: a site is left on the disk as if an earlier start had chosen it.

import { type BundleAddress, bundleFolder } from '../../../src/engines/atelier/api.ts';
import { EMPTY_RECORD, saveRecord } from '../../../src/engines/atelier/landmarks/record.ts';
import { readBundleManifest } from '../../../src/formats/bundle/bundle.ts';
import { MANIFEST_FILE, writeManifest } from '../../../src/formats/bundle/manifest.ts';
import { sha256 } from '../../../src/formats/checksum.ts';
import type { Adapter, World } from '../../../src/harness/index.ts';
import { install } from '../../../src/voxel/install.ts';
import type { BlockPos } from '../../../src/voxel/pos.ts';
import { SiteModel } from '../../generation/model.ts';
import { GenerationRules } from '../../generation/rules.ts';
import { ProtectedAreas } from '../../protection/model.ts';
import { addressOf, bundleReader } from '../editor/bundles.ts';
import { noticeChoice } from './choice.ts';
import { LandmarkBundle } from './site.ts';

export function setClearance(world: World, address: BundleAddress, clearance: number): void {
  const manifest = { ...readBundleManifest(bundleReader(world, address)), clearance };
  const path = `${bundleFolder(address)}/${MANIFEST_FILE}`;
  world.simulation.resources.set(path, writeManifest(manifest));
}

export function saveSite(world: World, address: BundleAddress, origin: BlockPos): void {
  world.part(LandmarkBundle).bind(address, origin);
  const digest = sha256(bundleReader(world, address)(MANIFEST_FILE) as Uint8Array);
  const site = { id: address.id, revision: address.revision, digest, origin };
  world.simulation.disk.fromOutside((disk) => saveRecord(disk, { ...EMPTY_RECORD, site }));
}

export const generationAdapter: Adapter<'generation'> = {
  from: 'atelier',
  service: 'generation',
  promises: [
    'generation.clearance',
    'generation.exact',
    'generation.settles',
    'generation.remembers',
  ],
  make: (world) => ({
    add({ name, origin, clearance }) {
      const address = addressOf(world, name);
      setClearance(world, address, clearance);
      saveSite(world, address, origin);
    },
  }),
};

/** Any engine with `landmarks` says where it builds, and keeps decoration out. */
export const sitesAdapter: Adapter<'sites'> = {
  from: 'landmarks',
  service: 'sites',
  promises: ['generation.clearance'],
  make: (world) => ({ columns: () => world.service('landmarks').bounds() }),
};

/** A landmark's columns are protected, and protected columns are kept clear of decoration. */
export function followLandmarks(world: World): void {
  if (!world.has('atelier')) return;
  const areas = world.part(ProtectedAreas);
  install(world.part(GenerationRules), {
    beforeStart: generationAdapter.make(world),
    alsoKeptClear: (dimension) => areas.in(dimension),
    noticeChoice: () => noticeChoice(world),
  });
  world.part(SiteModel).listeners.push(({ dimension, columns }) => areas.add(dimension, columns));
}
