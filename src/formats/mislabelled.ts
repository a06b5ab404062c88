import { InputError } from '../voxel/input-error.ts';
import { gunzip, isGzip, MEBIBYTE } from './compression.ts';
import { NbtReader } from './nbt/reader.ts';
import { NbtView } from './nbt/view.ts';

const MCEDIT =
  'a pre-1.13 MCEdit .schematic, which is not read; save it again as .schem with WorldEdit';
const BEDROCK = 'a Bedrock Edition file; only Java Edition files are read';

/** Extensions that users will try, and why they are not read. */
export const REFUSED_EXTENSIONS: ReadonlyMap<string, string> = new Map([
  ['.schematic', MCEDIT],
  ['.mcstructure', BEDROCK],
  ['.mcworld', BEDROCK],
  ['.mca', "one region of a save; give the save's folder"],
]);

function extensionOf(root: NbtView): [extension: string, title: string] | undefined {
  if (root.has('Regions')) return ['.litematic', 'a litematic'];
  if (root.has('Schematic') || (root.has('Width') && root.has('Version')))
    return ['.schem', 'a Sponge schematic'];
  return root.has('size') && root.has('blocks') ? ['.nbt', 'a structure template'] : undefined;
}

function describeNbt(nbt: Uint8Array, extension: string): string | undefined {
  const root = NbtView.of(nbt);
  if (root.has('Materials')) return MCEDIT;
  const [actual, title] = extensionOf(root) ?? [];
  if (actual) return actual === extension ? undefined : `${title}; rename it to end in ${actual}`;
  if (['size', 'blocks', 'Version', 'Width'].some((key) => root.has(key))) return undefined;
  return 'NBT, but not a structure';
}

/** What a file that could not be read really is, if that is not what its extension says. */
export function describeMislabelled(bytes: Uint8Array, extension: string): string | undefined {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) return 'a zip archive; unpack it first';
  const start = Buffer.from(bytes.subarray(0, 64)).toString();
  if (start.startsWith('version https://git-lfs')) return 'a Git LFS pointer; run git lfs pull';
  const binary = ['.nbt', '.schem', '.litematic'].includes(extension);
  if (binary && /^\s*\{/.test(start)) return 'text; rename it to end in .snbt or .json';
  try {
    if (isGzip(bytes)) return describeNbt(gunzip(bytes, 16 * MEBIBYTE), extension);
    if (!binary) return undefined;
    new NbtReader(bytes).openRoot();
    return describeNbt(bytes, extension) ?? 'uncompressed NBT, but the format needs gzip';
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.includes('Bedrock') ? BEDROCK : undefined;
  }
}
