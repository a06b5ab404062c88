// The game's `reports/blocks.json`, which its data generator also writes for a modded game.
import * as z from 'zod';
import type { BlockDeclaration } from '../voxel/block.ts';
import { withNamespace } from '../voxel/block-state.ts';
import { readJson } from './json.ts';

/** The mod blocks of a report. Vanilla blocks in it are passed over. */
export function readBlockReport(bytes: Uint8Array): BlockDeclaration[] {
  const value = z.union([z.string(), z.number(), z.boolean()]).transform(String);
  const state = z.object({
    default: z.boolean().optional(),
    properties: z.record(z.string(), value).optional(),
  });
  const block = z.object({
    properties: z.record(z.string(), z.array(value)).optional(),
    states: z.array(state).optional(),
    // Not in the game's report.
    blockEntity: z.string().optional(),
    solid: z.boolean().optional(),
  });
  return Object.entries(readJson(bytes, z.record(z.string(), block)))
    .filter(([name]) => !withNamespace(name).startsWith('minecraft:'))
    .map(([name, { states, ...rest }]) => ({
      name,
      ...rest,
      defaults: states?.find((entry) => entry.default)?.properties,
    }));
}
