import type { Registry } from '../../voxel/registry.ts';
import { ChunkCells } from '../world/chunk-cells.ts';
import { EMPTY_SECTION, Section } from '../world/section.ts';
import type { ServerLevel } from '../world/server-level.ts';

export const FLAT_SURFACE_Y = 63;

function stoneSection(registry: Registry): Section {
  return Section.filledWith(registry.state('stone'));
}

export function flatCells(level: ServerLevel, { x, z }: { x: number; z: number }): ChunkCells {
  const { registry, minY, maxY } = level;
  const stone = registry.derive(stoneSection);
  const sections: Section[] = [];
  for (let y = minY; y <= maxY; y += 16) sections.push(y <= FLAT_SURFACE_Y ? stone : EMPTY_SECTION);
  return new ChunkCells(registry, x, z, minY, sections);
}
