import type { AtelierEngine, AtelierParts } from '../engines/atelier/engine.ts';
import type { Engine, RunningEngine } from '../port/engine.ts';
import type { Host } from '../port/host.ts';
import type { Bug } from './area.ts';

type Planting = Pick<Bug, 'engine' | 'plant'>;

/** Plants a bug by replacing parts of the reference engine. */
export function swapParts(swap: (parts: AtelierParts) => Partial<AtelierParts>): Planting {
  return { engine: 'atelier', plant: (engine) => (engine as AtelierEngine).with(swap) };
}

/** Plants a bug between an engine and its host: `wrap` may change what either side sees. */
export function wrapPort(
  engine: string,
  wrap: (host: Host, start: Engine['start']) => RunningEngine,
): Planting {
  return { engine, plant: (inner) => ({ ...inner, start: (host) => wrap(host, inner.start) }) };
}
