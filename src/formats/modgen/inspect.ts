import { InputError } from '../../voxel/input-error.ts';
import type { Folder } from '../folder.ts';
import { listChunks, measure, readChunk, requireManifest } from './folder.ts';
import { nodeNames } from './manifest.ts';

export interface ExportFinding {
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

const LUANTI_NODE = /^(?!minecraft:)\w+(:\w+)?$/;
const NAMES_SHOWN = 5;

function warningsOf(folder: Folder): string[] {
  const manifest = requireManifest(folder);
  const warnings: string[] = [];
  const { chunks } = measure(folder);
  if (chunks !== manifest.chunks) {
    warnings.push(`the manifest counts ${manifest.chunks} chunks, but there are ${chunks}`);
  }
  const foreign = nodeNames(manifest).filter((name) => name && !LUANTI_NODE.test(name));
  if (foreign.length > 0) {
    const shown = foreign.slice(0, NAMES_SHOWN).join(' ');
    warnings.push(
      `${foreign.length} names are not Luanti nodes, so it will not load there: ${shown}`,
    );
  }
  if (!folder.read('init.lua')) warnings.push('there is no init.lua, so Luanti will not load it');
  const conf = Buffer.from(folder.read('mod.conf') ?? []).toString();
  if (!/^\s*name\s*=\s*\S/m.test(conf)) warnings.push('mod.conf gives the mod no name');
  return warnings;
}

/** All that is wrong with an export, one chunk at a time. Throws if its manifest is unreadable. */
export function inspectExport(folder: Folder): ExportFinding[] {
  const manifest = requireManifest(folder);
  const findings: ExportFinding[] = [];
  for (const pos of listChunks(folder)) {
    try {
      readChunk(folder, manifest, pos);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      findings.push({ severity: 'error', message: error.message });
    }
  }
  for (const message of warningsOf(folder)) findings.push({ severity: 'warning', message });
  return findings;
}
