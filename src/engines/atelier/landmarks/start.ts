import type { RunningEngine } from '../../../port/engine.ts';
import type { Hooks } from '../../../port/hooks.ts';
import type { Host } from '../../../port/host.ts';
import { OVERWORLD } from '../../../port/level.ts';
import { Refusal } from '../../../port/refusal.ts';
import { type Columns, chunksOf, formatColumns } from '../../../voxel/box.ts';
import { requireOperator, requireServerThread } from '../guards.ts';
import { createDecorationScope, guardDecoration } from './decoration.ts';
import { bindLandmark, type Landmark, type PaintingParts } from './landmark.ts';
import { paintPiece } from './painting.ts';
import { createPieceCache } from './piece-cache.ts';
import { type LandmarkRecord, loadRecord, saveRecord } from './record.ts';
import { createReservations, type Reservations } from './reservations.ts';
import { selectSite } from './selection.ts';

export interface LandmarkParts extends PaintingParts {
  readonly createDecorationScope: typeof createDecorationScope;
  readonly saveLandmarkRecord: typeof saveRecord;
}

export const LANDMARK_PARTS: LandmarkParts = {
  chunksUnderPiece: chunksOf,
  createPieceCache,
  paintPiece,
  createDecorationScope,
  saveLandmarkRecord: saveRecord,
};

/** The record as it is on the disk: a change counts only once it is durable. */
class Ledger {
  record: LandmarkRecord;

  constructor(
    private readonly host: Host,
    private readonly save: typeof saveRecord,
  ) {
    this.record = loadRecord(host.disk);
  }

  change(fields: Partial<LandmarkRecord>): void {
    const record = { ...this.record, ...fields };
    this.save(this.host.disk, record);
    this.record = record;
  }
}

function openLandmark(host: Host, ledger: Ledger, parts: LandmarkParts): Landmark | undefined {
  const { site: saved, reserved } = ledger.record;
  const taken = reserved.filter(({ dimension }) => dimension === OVERWORLD);
  const site =
    saved ??
    selectSite(
      host,
      taken.map(({ columns }) => columns),
    );
  if (site && !saved) ledger.change({ site });
  return site && bindLandmark(host, site, parts);
}

function landmarkHooks(host: Host, landmark: Landmark, ledger: Ledger): Hooks {
  return {
    workBeforeDecoration: landmark.paint,
    onChunkLoad({ dimension }, chunkX, chunkZ) {
      const { cities } = ledger.record;
      if (cities.includes(landmark.city) || !landmark.isAuthored(dimension, chunkX, chunkZ)) return;
      try {
        ledger.change({ cities: [...cities, landmark.city] });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        host.log(`The city will be registered at the next load: ${error.message}`);
      }
    },
  };
}

export function startLandmarks(
  host: Host,
  parts: LandmarkParts,
): RunningEngine & { readonly reservations: Reservations } {
  const ledger = new Ledger(host, parts.saveLandmarkRecord);
  const landmark = openLandmark(host, ledger, parts);
  const site = landmark ? [{ dimension: OVERWORLD, columns: landmark.columns }] : [];
  const reservations = createReservations([...site, ...ledger.record.reserved], (added) =>
    ledger.change({ reserved: [...ledger.record.reserved, added] }),
  );
  const bounds = (): readonly Columns[] => {
    requireServerThread(host);
    return reservations.areas(OVERWORLD);
  };
  return {
    reservations,
    landmarks: {
      bounds,
      cities: () => ledger.record.cities,
      cachedCells: () => landmark?.cachedCells() ?? 0,
    },
    hooks: {
      ...guardDecoration(reservations, parts.createDecorationScope(host)),
      ...(landmark && landmarkHooks(host, landmark, ledger)),
    },
    commands: {
      'ise dev atelier landmarks'(player) {
        requireOperator(player);
        return `Reserved: ${bounds().map(formatColumns).join('; ') || 'nothing'}`;
      },
    },
  };
}
