import { TOWN_ID, TOWN_REVISION } from '../../../fixtures/town.ts';
import { type BundleAddress, bundleFolder } from '../../../src/engines/atelier/api.ts';
import {
  type ReadFile,
  readBundle,
  readBundleManifest,
} from '../../../src/formats/bundle/bundle.ts';
import { MANIFEST_FILE, type Manifest } from '../../../src/formats/bundle/manifest.ts';
import type { World } from '../../../src/harness/index.ts';
import { OVERWORLD } from '../../../src/port/level.ts';
import type { Simulation } from '../../../src/sim/index.ts';
import { boxOfSize } from '../../../src/voxel/box.ts';
import { InputError } from '../../../src/voxel/input-error.ts';
import { addPos, type BlockPos } from '../../../src/voxel/pos.ts';
import type { Structure } from '../../../src/voxel/structure.ts';
import { upgradeStructure } from '../../../src/voxel/upgrade.ts';
import { SiteModel } from '../../generation/model.ts';
import { ExpectedSite } from '../../generation/site.ts';
import { PLAIN_DATA } from '../../world/structures/data-rules.ts';
import { ExpectedCells } from '../../world/structures/expected.ts';

/** By the manifest's bytes, so that the town is decoded once in a process. */
const STRUCTURES = new WeakMap<Uint8Array, Structure>();

/** Reads a shipped bundle's files as they are now, whatever becomes of them later. */
export function shippedFiles({ resources }: Simulation, address: BundleAddress): ReadFile {
  const files = new Map(resources);
  return (file) => files.get(`${bundleFolder(address)}/${file}`);
}

/** What should stand where a shipped bundle has its origin. */
export function siteOfBundle(
  simulation: Simulation,
  address: BundleAddress,
  origin: BlockPos,
): ExpectedSite {
  const { registry } = simulation;
  const read = shippedFiles(simulation, address);
  const { id, min, size, clearance } = readBundleManifest(read);
  return new ExpectedSite(id, OVERWORLD, boxOfSize(addPos(origin, min), size), clearance, () => {
    const key = read(MANIFEST_FILE) as Uint8Array;
    const saved = STRUCTURES.get(key) ?? readBundle(read).structure;
    STRUCTURES.set(key, saved);
    const structure = upgradeStructure(saved, registry.game.dataVersion);
    const palette = structure.palette.map((state) =>
      registry.describe(registry.resolve(state, structure.dataVersion)),
    );
    const placing = { origin, rotation: 0, mirror: 'none', data: PLAIN_DATA } as const;
    return new ExpectedCells(registry, { ...structure, palette, name: id, offset: min }, placing);
  });
}

/** The bundle that the options name for a new site. */
export function configuredLandmark({ config }: Simulation): BundleAddress {
  const { landmark = TOWN_ID, revision = TOWN_REVISION } = config.get('atelier') ?? {};
  return { source: 'BUNDLED', id: String(landmark), revision: String(revision) };
}

export interface BoundBundle {
  readonly address: BundleAddress;
  readonly manifest: Manifest;
  readonly origin: BlockPos;
}

/** The bundle behind the world's one landmark. Get it with `world.part`. */
export class LandmarkBundle {
  bound: BoundBundle | undefined;

  constructor(private readonly world: World) {}

  bind(address: BundleAddress, origin: BlockPos): void {
    if (this.bound) throw new InputError('a world has only one landmark');
    const manifest = readBundleManifest(shippedFiles(this.world.simulation, address));
    this.bound = { address, manifest, origin };
  }

  require(): BoundBundle {
    this.world.part(SiteModel).requireAreas();
    return this.bound as BoundBundle;
  }
}

export function siteOf(world: World): ExpectedSite {
  const model = world.part(SiteModel);
  model.requireAreas();
  return model.sites[0];
}
