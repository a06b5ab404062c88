import { type BlockState, formatState, parseState } from '../voxel/block-state.ts';
import type { Compound } from '../voxel/tag.ts';
import { formatCompound, parseCompound } from './nbt/snbt.ts';

export interface BlockSpec {
  readonly state: BlockState;
  readonly nbt?: Compound;
}

/** As `/setblock` spells it: `chest[facing=north]{Lock:"key"}`. */
export function parseBlockSpec(text: string): BlockSpec {
  const brace = text.indexOf('{');
  if (brace < 0) return { state: parseState(text.trim()) };
  return { state: parseState(text.slice(0, brace).trim()), nbt: parseCompound(text, brace) };
}

export function formatBlockSpec({ state, nbt }: BlockSpec): string {
  return formatState(state) + (nbt ? formatCompound(nbt) : '');
}
