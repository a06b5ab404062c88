import { type Columns, widenColumns } from '../../../voxel/box.ts';
import type { Reservations } from '../landmarks/reservations.ts';
import type { ColumnSet } from './column-set.ts';

/** The reserved columns of every dimension, widened by a margin. Asking reads no terrain. */
export class Zone {
  private readonly indexes = new WeakMap<readonly Columns[], ColumnSet>();

  constructor(
    private readonly reservations: Reservations,
    private readonly indexColumns: (areas: readonly Columns[]) => ColumnSet,
    private readonly margin: number,
  ) {}

  contains(dimension: string, x: number, z: number): boolean {
    const areas = this.reservations.areas(dimension);
    return (this.indexes.get(areas) ?? this.index(areas)).contains(x, z);
  }

  widened(margin: number): Zone {
    return new Zone(this.reservations, this.indexColumns, margin);
  }

  private index(areas: readonly Columns[]): ColumnSet {
    const index = this.indexColumns(areas.map((area) => widenColumns(area, this.margin)));
    this.indexes.set(areas, index);
    return index;
  }
}
