import { openFolder } from '../formats/files/disk.ts';
import {
  folderFormatOf,
  folderOf,
  openSave,
  readContents,
  readStructureFile,
} from '../formats/files/read.ts';
import { SAVE_FORMAT } from '../formats/formats.ts';
import { MODGEN_FORMAT } from '../formats/modgen/format.ts';
import { enclose } from '../formats/modgen/geometry.ts';
import { exportBounds } from '../formats/modgen/structure.ts';
import { auditSave } from '../harness/files/audit.ts';
import { diffSaves, diffStructures } from '../harness/files/diff.ts';
import type { Comparison } from '../harness/files/differences.ts';
import { registryFor } from '../harness/files/mod-blocks.ts';
import { describeComparison } from '../report/differences.ts';
import type { Box } from '../voxel/box.ts';
import { at, InputError } from '../voxel/input-error.ts';
import type { BlockPos } from '../voxel/pos.ts';
import type { Rotation } from '../voxel/rotation.ts';
import { type FileFlags, loadFileOptions } from './file-options.ts';
import { conclude } from './options.ts';

interface CompareFlags extends FileFlags {
  readonly limit?: number;
}

interface AuditFlags extends CompareFlags {
  readonly bundle: string;
  readonly at: BlockPos;
  readonly rotate?: Rotation;
  readonly strict?: boolean;
}

function limitOf({ limit, json }: CompareFlags): number | undefined {
  return limit ?? (json ? undefined : 5);
}

/** A comparison that found no generated chunk to look at has shown nothing, so it does not pass. */
function report(flags: CompareFlags, result: Comparison): void {
  const blind = result.cells === 0 && result.ungenerated.length > 0;
  conclude(flags, result.differences === 0 && !blind, result, describeComparison(result));
}

export async function audit(path: string, flags: AuditFlags): Promise<void> {
  const options = await loadFileOptions(flags);
  const save = openSave(path);
  const source = at(flags.bundle, () => readContents(flags.bundle, options));
  const settings = {
    ...flags,
    adapters: options.adapters,
    registry: registryFor(source.structure, options.blocks),
    rotation: flags.rotate,
    limit: limitOf(flags),
  };
  report(
    flags,
    at(path, () => auditSave(save, source, settings)),
  );
}

/** Two exports are read through one box, so that they line up by world position. */
function boundsOfExports(paths: readonly string[]): Box | undefined {
  const [a, b] = paths.map((path) =>
    at(path, () => exportBounds(openFolder(folderOf(path) ?? path, 'refuse'))),
  );
  return b ? enclose(a, b) : a;
}

export async function diff(a: string, b: string, flags: CompareFlags): Promise<void> {
  const limit = limitOf(flags);
  const formats = [a, b].map((path) => at(path, () => folderFormatOf(path)));
  if (formats.every((format) => format === SAVE_FORMAT)) {
    return report(flags, diffSaves(openSave(a), openSave(b), flags.box, { limit }));
  }
  const exports = formats.filter((format) => format === MODGEN_FORMAT).length;
  if (flags.box && exports === 0 && !formats.includes(SAVE_FORMAT)) {
    throw new InputError('--box applies only to saves and modgen exports');
  }
  const box = flags.box ?? (exports === 2 ? boundsOfExports([a, b]) : undefined);
  const options = await loadFileOptions({ ...flags, box });
  const [left, right] = [a, b].map((path) => readStructureFile(path, options));
  const registry = registryFor(left, options.blocks);
  report(flags, diffStructures(left, right, { limit, registry, missingIsAir: exports > 0 }));
}
