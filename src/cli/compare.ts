import { folderFormatOf, folderOf, openSave, readContents } from '../formats/files/read.ts';
import { SAVE_FORMAT } from '../formats/formats.ts';
import { auditSave } from '../harness/files/audit.ts';
import { diffSaves, diffStructures } from '../harness/files/diff.ts';
import type { Comparison } from '../harness/files/differences.ts';
import { registryFor } from '../harness/files/mod-blocks.ts';
import { describeComparison } from '../report/differences.ts';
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

function isSavePath(path: string): boolean {
  return at(path, () => folderOf(path) === path && folderFormatOf(path) === SAVE_FORMAT);
}

export async function diff(a: string, b: string, flags: CompareFlags): Promise<void> {
  const options = await loadFileOptions(flags);
  const limit = limitOf(flags);
  const saves = [a, b].filter(isSavePath).length;
  if (saves === 2) return report(flags, diffSaves(openSave(a), openSave(b), flags.box, { limit }));
  if (flags.box && saves === 0) throw new InputError('--box applies only to saves');
  const [left, right] = [a, b].map((path) => at(path, () => readContents(path, options).structure));
  report(
    flags,
    diffStructures(left, right, { limit, registry: registryFor(left, options.blocks) }),
  );
}
