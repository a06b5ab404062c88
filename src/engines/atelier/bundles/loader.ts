// Everything here throws an `InputError` that begins with the file's path, or a `DiskError`.

import type { ReadFile } from '../../../formats/bundle/bundle.ts';
import {
  MANIFEST_FILE,
  type Manifest,
  type PieceEntry,
  readManifest,
} from '../../../formats/bundle/manifest.ts';
import { readPiece } from '../../../formats/bundle/piece.ts';
import { sha256 } from '../../../formats/checksum.ts';
import type { Host } from '../../../port/host.ts';
import { at, InputError } from '../../../voxel/input-error.ts';
import type { Structure } from '../../../voxel/structure.ts';
import { upgradeStructure } from '../../../voxel/upgrade.ts';
import { type BundleAddress, bundleFolder } from '../api.ts';

export interface OpenBundle {
  readonly folder: string;
  readonly manifest: Manifest;
  /** Of the manifest's bytes, and so of every piece. */
  readonly digest: string;
  readonly readFile: ReadFile;
  /** Of the running game, which may be newer than the pieces. */
  readonly dataVersion: number;
}

export function describeBundle({ source, id, revision }: BundleAddress): string {
  return `${id} revision ${revision} (${source})`;
}

/** Reads and checks the manifest, but no piece. Give a `digest` if it must be one seen before. */
export function openBundle(host: Host, address: BundleAddress, digest?: string): OpenBundle {
  const folder = bundleFolder(address);
  const readFile: ReadFile = (file) => {
    const path = `${folder}/${file}`;
    return address.source === 'BUNDLED' ? host.resource(path) : host.disk.read(path);
  };
  const bytes = readFile(MANIFEST_FILE);
  return at(`${folder}/${MANIFEST_FILE}`, () => {
    if (!bytes) throw new InputError('the file is missing');
    const found = sha256(bytes);
    if (digest && found !== digest) throw new InputError('it has changed since it was inspected');
    const manifest = readManifest(bytes);
    if (manifest.id !== address.id || manifest.revision !== address.revision) {
      throw new InputError(`it is that of ${manifest.id} revision ${manifest.revision}`);
    }
    return {
      folder,
      manifest,
      digest: found,
      readFile,
      dataVersion: host.registry.game.dataVersion,
    };
  });
}

/** Decodes a piece and holds it to its entry. It needs no registry, so any thread may call it. */
export function loadPiece(
  { folder, readFile, dataVersion }: OpenBundle,
  entry: PieceEntry,
): Structure {
  const piece = readPiece({ ...entry, file: `${folder}/${entry.file}` }, readFile(entry.file));
  return upgradeStructure(piece, dataVersion);
}

/** Makes sure that every piece is still the one that the manifest lists, without decoding any. */
export function checkHashes(bundle: OpenBundle): OpenBundle {
  for (const { file, sha256: listed } of bundle.manifest.pieces) {
    const bytes = bundle.readFile(file);
    if (!bytes || sha256(bytes) !== listed) {
      throw new InputError(`${bundle.folder}/${file}: the file is gone or has changed`);
    }
  }
  return bundle;
}
