import type { Columns } from '../../../voxel/box.ts';

/** The protected columns of every dimension: landmarks' sites, and plain reservations. */
export interface Reservations {
  /** The same array until one is added. */
  areas(dimension: string): readonly Columns[];
  /** Returns once it is durable. Throws a `Refusal` if the disk fails. */
  reserve(dimension: string, columns: Columns): void;
}

export interface Reservation {
  readonly dimension: string;
  readonly columns: Columns;
}

const NONE: readonly Columns[] = [];

export function createReservations(
  existing: readonly Reservation[],
  save: (added: Reservation) => void,
): Reservations {
  const byDimension = new Map<string, readonly Columns[]>();
  const areas = (dimension: string): readonly Columns[] => byDimension.get(dimension) ?? NONE;
  const add = ({ dimension, columns }: Reservation): void => {
    byDimension.set(dimension, [...areas(dimension), columns]);
  };
  existing.forEach(add);
  return {
    areas,
    reserve(dimension, { minX, minZ, maxX, maxZ }) {
      const added = { dimension, columns: { minX, minZ, maxX, maxZ } };
      save(added);
      add(added);
    },
  };
}
