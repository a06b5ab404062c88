// A crash loses what players and the game changed since the last save, and no engine is to blame.

import { originOf, type ServerLevel } from '../../sim/index.ts';
import { isSetUp, type Step, step } from '../action.ts';
import { type PlaySettings, playExactly } from '../fuzz/play.ts';
import { saveWorld } from '../steps/server.ts';
import type { World } from '../world.ts';
import { surveying } from './survey.ts';

/** The steps in which a block was changed, and not by an engine. Make it before the server starts. */
class Edits {
  readonly steps = new Set<Step | undefined>();

  constructor({ simulation, history }: World) {
    let engineCommand: Step | undefined;
    const onWrite = ({ trace }: ServerLevel): void => {
      const { kind } = originOf(trace.cause);
      const current = history.at(-1);
      // Saving after a request would do the engine's saving for it.
      const isRequest = current?.action.needs || current === engineCommand;
      if (!isRequest && kind !== 'engine' && kind !== 'worldgen') this.steps.add(current);
    };
    simulation.observe({
      onCommand() {
        engineCommand = history.at(-1);
      },
      onBlock: onWrite,
      onBlockEntity: onWrite,
    });
  }
}

/** The script with a save after each such step, as it has after its set-up. */
export function withEditsSaved(settings: PlaySettings, script: readonly Step[]): readonly Step[] {
  const { world } = playExactly(surveying(settings, Edits), script);
  if (!world.hasStarted) return script;
  const { steps } = world.part(Edits);
  return script.flatMap((current, index) => {
    const next = script[index + 1];
    const isUnsaved = steps.has(current) && !isSetUp(current) && next && !isSetUp(next);
    return isUnsaved ? [current, step(saveWorld)] : [current];
  });
}
