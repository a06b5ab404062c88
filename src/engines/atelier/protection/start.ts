import type { ClientEngine, ClientHost } from '../../../port/client.ts';
import type { RunningEngine } from '../../../port/engine.ts';
import type { Host } from '../../../port/host.ts';
import type { Reservations } from '../landmarks/reservations.ts';

export type ProtectionParts = Record<never, never>;

export const PROTECTION_PARTS: ProtectionParts = {};

export function startProtection(
  _host: Host,
  _reservations: Reservations,
  _parts: ProtectionParts,
): RunningEngine {
  return {};
}

export function startProtectionClient(_client: ClientHost, _parts: ProtectionParts): ClientEngine {
  return {};
}
