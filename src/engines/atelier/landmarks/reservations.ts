import type { Columns } from '../../../voxel/box.ts';

/** The protected columns of every dimension: landmarks' sites, and plain reservations. */
export interface Reservations {
  /** The same array until one is added. */
  areas(dimension: string): readonly Columns[];
  /** Returns once it is durable. */
  reserve(dimension: string, columns: Columns): void;
}
