// The noise, surface and carvers statuses. Each writes only its own chunk.

import { AIR } from '../../voxel/block-state.ts';
import type { Registry } from '../../voxel/registry.ts';
import type { ChunkCells } from '../world/chunk-cells.ts';
import { Section } from '../world/section.ts';
import { stoneSection } from './flat.ts';
import { DESERT, type Landscape, SEA_LEVEL } from './landscape.ts';

function deepSections(registry: Registry): { bottom: Section; deepslate: Section } {
  const deepslate = Section.filledWith(registry.state('deepslate'));
  const bottom = Section.filledWith(registry.state('deepslate'));
  bottom.cells.fill(registry.state('bedrock'), 0, 256);
  return { bottom, deepslate };
}

/** Rock up to each column's height. Sections that are all rock stay shared. */
export function fillRock(cells: ChunkCells, heights: readonly number[], isFlat: boolean): void {
  const { registry, sections, minY } = cells;
  const { bottom, deepslate } = registry.derive(deepSections);
  const solid = registry.derive(stoneSection);
  const stone = solid.cells[0];
  const water = registry.state('water');
  let lowest = heights[0];
  let top = isFlat ? lowest : SEA_LEVEL;
  for (let i = 0; i < 256; i++) {
    lowest = Math.min(lowest, heights[i]);
    top = Math.max(top, heights[i]);
  }
  for (let index = 0, base = minY; base <= top && index < sections.length; index++, base += 16) {
    if (base + 15 <= lowest) {
      const deep = index === 0 ? bottom : deepslate;
      sections[index] = base < 0 && !isFlat ? deep : solid;
      continue;
    }
    const states = cells.ownSection(base).cells;
    for (let y = base; y < base + 16 && y <= top; y++) {
      const above = y <= SEA_LEVEL && !isFlat ? water : AIR;
      const layer = (y - base) << 8;
      if (y <= lowest) states.fill(stone, layer, layer + 256);
      else for (let i = 0; i < 256; i++) states[layer + i] = y <= heights[i] ? stone : above;
    }
  }
}

export function coverSurface(cells: ChunkCells, heights: readonly number[], land: Landscape): void {
  const { registry } = cells;
  const [grass, dirt, sand] = ['grass_block', 'dirt', 'sand'].map((name) => registry.state(name));
  const isDesert = land.biome(cells.x * 16 + 8, cells.z * 16 + 8) === DESERT;
  for (let i = 0; i < 256; i++) {
    const y = heights[i];
    const sandy = isDesert || y <= SEA_LEVEL;
    cells.putBlock(i & 15, y, i >> 4, sandy ? sand : grass);
    for (let depth = 1; depth <= 3; depth++) {
      cells.putBlock(i & 15, y - depth, i >> 4, sandy ? sand : dirt);
    }
  }
}

/** One row of chunks in four has a tunnel that winds east, well below the lowest ground. */
export function carveTunnel(cells: ChunkCells, land: Landscape): void {
  const bits = land.hash(0, cells.z, 7);
  if (bits % 4 !== 0) return;
  const caveAir = cells.registry.state('cave_air');
  for (let x = 0; x < 16; x++) {
    const bend = Math.abs(((cells.x * 16 + x + (bits >> 2)) & 31) - 16);
    const y = 20 + (bend >> 2);
    const z = 2 + (bend >> 1);
    for (let i = 0; i < 9; i++) cells.putBlock(x, y + (i % 3), z + Math.floor(i / 3), caveAir);
  }
}
