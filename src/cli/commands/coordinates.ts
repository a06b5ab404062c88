import { InvalidArgumentError } from 'commander';
import { type Box, boxBetween } from '../../voxel/box.ts';
import { type BlockPos, WORLD_BORDER } from '../../voxel/pos.ts';

function coordinates(text: string, count: number, form: string): number[] {
  const parts = text.trim().split(/\s*(?:,|:|\.\.|to)\s*|\s+/);
  // Adding zero turns -0 into 0.
  const numbers = parts.map((part) => (/^[-+]?\d+$/.test(part) ? Number(part) + 0 : Number.NaN));
  if (numbers.length === count && numbers.every((n) => Math.abs(n) <= WORLD_BORDER)) return numbers;
  throw new InvalidArgumentError(`It must be whole numbers within the world border, as ${form}.`);
}

export function position(text: string): BlockPos {
  const [x, y, z] = coordinates(text, 3, 'x,y,z');
  return [x, y, z];
}

export function box(text: string): Box {
  const [x, y, z, toX, toY, toZ] = coordinates(text, 6, 'x,y,z:x,y,z');
  return boxBetween([x, y, z], [toX, toY, toZ]);
}
