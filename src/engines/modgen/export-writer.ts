import type { Folder } from '../../formats/folder.ts';
import { encodeChunk } from '../../formats/modgen/chunk.ts';
import {
  chunkPath,
  EXPORT_NAME,
  findManifest,
  MAP_FOLDER,
  measure,
  modFiles,
  readChunk,
  subfolder,
} from '../../formats/modgen/folder.ts';
import {
  MANIFEST_FILE,
  type MapManifest,
  MODGEN_VERSION,
  newManifest,
  writeMapManifest,
} from '../../formats/modgen/manifest.ts';
import { type Disk, makeDirectoryDurably, replaceDurably } from '../../port/disk.ts';
import type { Host } from '../../port/host.ts';
import { Refusal } from '../../port/refusal.ts';
import type { Box } from '../../voxel/box.ts';
import type { BlockPos } from '../../voxel/pos.ts';
import { capture, type Source } from './capture.ts';

/** When the simulated clock began, in seconds since 1970. */
const EPOCH = 1_700_000_000;

export interface File {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface ExportParts {
  /** An export's modification time. */
  stamp(nowSeconds: number, previous: number): number;
  capture: typeof capture;
  store(disk: Disk, manifest: File, chunk: File): void;
}

export const EXPORT_PARTS: ExportParts = {
  // A world updates only when the time has grown, so it grows even within one second.
  stamp: (nowSeconds, previous) => Math.max(nowSeconds, previous + 1),
  capture,
  // Ids are only ever added, so a manifest that is ahead of its chunks does no harm.
  store(disk, manifest, chunk) {
    replaceDurably(disk, manifest.path, manifest.bytes);
    replaceDurably(disk, chunk.path, chunk.bytes);
  },
};

/** One export into one folder, on top of what the folder holds. It is readable at every moment. */
export class ExportWriter {
  private readonly folder: Folder;
  private readonly manifest: MapManifest;

  constructor(
    private readonly host: Host,
    readonly root: string,
    private readonly parts: ExportParts,
  ) {
    this.folder = subfolder(host.disk, root);
    const manifest = findManifest(this.folder) ?? newManifest(String(host.random('uid').int(1e9)));
    if (manifest.version !== MODGEN_VERSION) {
      throw new Refusal(`${root} is version ${manifest.version}; convert it to version 4 first`);
    }
    const mtime = parts.stamp(EPOCH + Math.floor(host.tick() / 20), manifest.mtime);
    this.manifest = { ...manifest, mtime, region: undefined };
    makeDirectoryDurably(host.disk, `${root}/${MAP_FOLDER}`);
    // Its owner may have edited these.
    for (const [path, bytes] of modFiles(EXPORT_NAME)) {
      if (!this.folder.read(path)) replaceDurably(host.disk, `${root}/${path}`, bytes);
    }
  }

  /** `box` lies within the map chunk at `pos`. */
  writeChunk(pos: BlockPos, box: Box, source: Source): void {
    const { manifest, parts } = this;
    const earlier = readChunk(this.folder, manifest, pos);
    if (earlier) this.host.reach('a map chunk is exported again');
    const mapblocks = parts.capture(source, box, earlier?.mapblocks ?? [], manifest);
    const bytes = encodeChunk({ mtime: manifest.mtime, mapblocks });
    parts.store(this.host.disk, this.manifestFile(), {
      path: `${this.root}/${chunkPath(pos)}`,
      bytes,
    });
  }

  /** Brings the manifest's counts up to date. */
  finish(): void {
    Object.assign(this.manifest, measure(this.folder));
    const { path, bytes } = this.manifestFile();
    replaceDurably(this.host.disk, path, bytes);
  }

  private manifestFile(): File {
    return { path: `${this.root}/${MANIFEST_FILE}`, bytes: writeMapManifest(this.manifest) };
  }
}
