import { MANIFEST_FILE } from '../../../formats/bundle/manifest.ts';
import { type Disk, replaceDurably } from '../../../port/disk.ts';

/** Writes one capture into its folder, which exists and holds an empty `pieces`. */
export interface ExportWriter {
  addPiece(file: string, bytes: Uint8Array): void;
  finish(manifest: Uint8Array): void;
}

/** The manifest comes last, and only once every piece would survive a power loss. */
export function openExport(disk: Disk, folder: string): ExportWriter {
  return {
    addPiece(file, bytes) {
      disk.write(`${folder}/${file}`, bytes);
      disk.sync(`${folder}/${file}`);
    },
    finish(manifest) {
      disk.sync(`${folder}/pieces`);
      replaceDurably(disk, `${folder}/${MANIFEST_FILE}`, manifest);
    },
  };
}
