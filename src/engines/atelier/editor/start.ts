import type { RunningEngine } from '../../../port/engine.ts';
import type { Host } from '../../../port/host.ts';
import type { BlockDeclaration } from '../../../voxel/registry.ts';

export const EDITOR_BLOCKS: readonly BlockDeclaration[] = [];

export type EditorParts = Record<never, never>;

export const EDITOR_PARTS: EditorParts = {};

export function startEditor(_host: Host, _parts: EditorParts): RunningEngine {
  return {};
}
