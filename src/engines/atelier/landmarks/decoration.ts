import type { Hooks } from '../../../port/hooks.ts';
import type { Host } from '../../../port/host.ts';
import { doNothing, type Task } from '../../../port/task.ts';
import { columnsContain, columnsOverlap } from '../../../voxel/box.ts';
import type { Reservations } from './reservations.ts';

/** Tells decoration's writes to a chunk from the landmark's own, which take the same path. */
export interface DecorationScope {
  enter(decoration: Task): Task;
  /** Whether the worker that asks is decorating. */
  isActive(): boolean;
}

function* decorate(host: Host, decorating: Set<string>, decoration: Task): Task {
  decorating.add(host.thread());
  try {
    yield* decoration;
  } finally {
    decorating.delete(host.thread());
  }
}

export function createDecorationScope(host: Host): DecorationScope {
  const decorating = new Set<string>();
  return {
    enter: (decoration) => decorate(host, decorating, decoration),
    isActive: () => decorating.has(host.thread()),
  };
}

/** Keeps features, structures and the layers mod out of reserved columns. */
export function guardDecoration({ areas }: Reservations, scope: DecorationScope): Hooks {
  const isOpen = (dimension: string, x: number, z: number): boolean => {
    for (const area of areas(dimension)) if (columnsContain(area, x, z)) return false;
    return true;
  };
  const allowDirectWrite = (dimension: string, x: number, z: number): boolean =>
    isOpen(dimension, x, z) || !scope.isActive();
  return {
    filterDecoration(decoration, { dimension, x, z }) {
      const isInside = areas(dimension).some(
        (area) =>
          columnsContain(area, x * 16, z * 16) && columnsContain(area, x * 16 + 15, z * 16 + 15),
      );
      return isInside ? doNothing() : scope.enter(decoration);
    },
    allowStructureStart: (dimension, reach) =>
      !areas(dimension).some((area) => columnsOverlap(area, reach)),
    allowRegionAccess: isOpen,
    allowChunkWrite: allowDirectWrite,
    allowSectionWrite: allowDirectWrite,
    allowLateWrite: isOpen,
  };
}
