import { EXPORT_NAME } from '../../formats/modgen/folder.ts';
import { DiskError, WORLD_FOLDER } from '../../port/disk.ts';
import { Refusal } from '../../port/refusal.ts';
import { InputError } from '../../voxel/input-error.ts';

/** Where an export is written, and where one is put to generate a world. */
export const EXPORT_FOLDER = `${WORLD_FOLDER}/${EXPORT_NAME}`;
export const INSTALLED_FOLDER = `mods/${EXPORT_NAME}`;

/** Turns a failing disk, or a damaged file below `root`, into a refusal that names it. */
export function refusingBadFiles<T>(root: string, use: () => T): T {
  try {
    return use();
  } catch (error) {
    if (error instanceof InputError) throw new Refusal(`${root}/${error.message}`);
    throw error instanceof DiskError ? new Refusal(error.message) : error;
  }
}

/** Runs work that nobody waits for. If it is refused, the reason is returned. */
export function whyRefused(work: () => void): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal || error instanceof DiskError) return error.message;
    throw error;
  }
}
