import type { ClientEngine, ClientHost } from '../../../port/client.ts';
import type { RunningEngine } from '../../../port/engine.ts';
import type { Host } from '../../../port/host.ts';
import { isCreativeOperator } from '../../../port/player.ts';
import { columnsContain } from '../../../voxel/box.ts';
import type { Reservations } from '../landmarks/reservations.ts';

export type ProtectionParts = Record<never, never>;

export const PROTECTION_PARTS: ProtectionParts = {};

export function startProtection(
  _host: Host,
  reservations: Reservations,
  _parts: ProtectionParts,
): RunningEngine {
  const protection: RunningEngine['protection'] & {} = {
    reserve: (level, columns) => reservations.reserve(level.dimension, columns),
    contains: (level, x, z) =>
      reservations.areas(level.dimension).some((area) => columnsContain(area, x, z)),
    canBreak: (player, x, _y, z) =>
      isCreativeOperator(player) || !protection.contains(player.level, x, z),
  };
  return { protection, hooks: { allowBreak: protection.canBreak } };
}

export function startProtectionClient(_client: ClientHost, _parts: ProtectionParts): ClientEngine {
  return {};
}
