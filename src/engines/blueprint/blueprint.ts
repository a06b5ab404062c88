import { type Drawing, layOut } from '../../formats/blueprint/drawing.ts';
import { ROTATIONS } from '../../voxel/rotation.ts';
import { cellPos, NO_CELL, type Structure } from '../../voxel/structure.ts';
import { rotateStructure } from '../../voxel/structure-transform.ts';
import { turnKey } from './block-keys.ts';

export interface BlueprintCell {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly block: string;
}

/** A small building. It never changes. */
export class Blueprint {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** Every block, air included, by its offset from the zero corner. */
  readonly cells: readonly BlueprintCell[];

  private constructor(private readonly grid: Structure) {
    [this.width, this.height, this.depth] = grid.size;
    const cells: BlueprintCell[] = [];
    grid.cells.forEach((entry, index) => {
      if (entry === NO_CELL) return;
      const [x, y, z] = cellPos(grid.size, index);
      cells.push({ x, y, z, block: grid.palette[entry].name });
    });
    this.cells = cells;
  }

  static builder(): BlueprintBuilder {
    return new BlueprintBuilder();
  }

  static from(drawing: Drawing): Blueprint {
    return new Blueprint(layOut(drawing));
  }

  /** Clockwise, seen from above, with the corner back at 0,0. */
  rotated(quarters: number): Blueprint {
    const rotation = ROTATIONS[quarters & 3];
    const turned = new Blueprint(rotateStructure(this.grid, rotation));
    return turned.withBlocks((key) => turnKey(key, rotation));
  }

  /** The same shape in other blocks. */
  withBlocks(replace: (key: string) => string): Blueprint {
    const palette = this.grid.palette.map((entry) => ({ ...entry, name: replace(entry.name) }));
    return new Blueprint({ ...this.grid, palette });
  }
}

class BlueprintBuilder {
  private readonly palette: Record<string, string> = {};
  private readonly layers: string[][] = [];

  block(character: string, key: string): this {
    this.palette[character] = key;
    return this;
  }

  /** The next layer up. Rows go south and characters east; a space keeps and a dot clears. */
  layer(...rows: string[]): this {
    this.layers.push(rows);
    return this;
  }

  build(): Blueprint {
    return Blueprint.from({ palette: this.palette, layers: this.layers });
  }
}
