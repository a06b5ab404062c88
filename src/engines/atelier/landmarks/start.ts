import type { RunningEngine } from '../../../port/engine.ts';
import type { Host } from '../../../port/host.ts';
import type { Columns } from '../../../voxel/box.ts';
import type { Reservations } from './reservations.ts';

export type LandmarkParts = Record<never, never>;

export const LANDMARK_PARTS: LandmarkParts = {};

const NONE: readonly Columns[] = [];

export function startLandmarks(
  _host: Host,
  _parts: LandmarkParts,
): RunningEngine & { readonly reservations: Reservations } {
  const areas = new Map<string, readonly Columns[]>();
  return {
    reservations: {
      areas: (dimension) => areas.get(dimension) ?? NONE,
      reserve: (dimension, columns) => {
        areas.set(dimension, [...(areas.get(dimension) ?? NONE), columns]);
      },
    },
  };
}
