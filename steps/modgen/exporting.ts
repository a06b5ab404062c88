import { type ModgenEngine, modgenEngine } from '../../src/engines/modgen/engine.ts';
import type { Step, World } from '../../src/harness/index.ts';
import { defineAction } from '../../src/harness/index.ts';
import { type Box, boxBetween } from '../../src/voxel/box.ts';
import { InputError } from '../../src/voxel/input-error.ts';
import { addPos, formatPos } from '../../src/voxel/pos.ts';
import { addEngine } from '../blueprint/store.ts';
import { isOnline } from '../world/players/session.ts';
import { runCommand } from '../world/server.ts';
import { keepToMap } from './map-grid.ts';

/** What the harness knows of the exports that steps ask for. */
export class Exports {
  /** The box of the export that a step is waiting for. */
  awaited: Box | undefined;
  /** The steps whose export was refused. */
  readonly refused = new Set<Step | undefined>();
}

export function registeredAsIgnored({ options }: World): readonly string[] {
  const engine = options.engines.find(({ name }) => name === 'modgen');
  return (engine as ModgenEngine | undefined)?.ignored ?? [];
}

export const runModgen = defineAction({
  phrase: 'the server runs modgen',
  example: 'Given the server runs modgen',
  summary: 'Adds the exporter and its commands, beside the engine under test.',
  vary(move) {
    keepToMap(move);
    return [];
  },
  setsUp: true,
  run: (world) => addEngine(world, modgenEngine(registeredAsIgnored(world))),
});

export const registerIgnored = defineAction({
  phrase: 'a mod adds the block {text} in the group modgen_ignore',
  example: 'Given a mod adds the block "tools:marker" in the group modgen_ignore',
  summary: 'Declares a block that exports leave out.',
  setsUp: true,
  needs: 'modgen',
  run(world, name) {
    world.options.blocks.push({ name });
    addEngine(world, modgenEngine([...registeredAsIgnored(world), name]));
  },
});

export const setParams = defineAction({
  phrase: 'the node at {pos} has param1 {count} and param2 {count}',
  example: 'Given the node at 4,64,20 has param1 15 and param2 3',
  summary: "Sets the two bytes that Luanti keeps beside a node's name.",
  needs: 'modgen',
  run(world, pos, param1, param2) {
    if (Math.max(param1, param2) > 255) throw new InputError('a param is from 0 to 255');
    const level = world.touch(pos);
    level.setLayer('param1', ...pos, param1);
    level.setLayer('param2', ...pos, param2);
  },
});

export const exportBox = defineAction({
  phrase: '{player} exports the map from {pos} to {pos}',
  example: 'When Ada exports the map from 0,60,0 to 20,70,20',
  summary:
    'Runs `/pos1`, `/pos2` and `/export fast`, and waits for the end. A failure is a refusal.',
  needs: 'modgen',
  weight: 6,
  draw: ({ fc, pos }) =>
    fc
      .tuple(pos, fc.nat(3))
      .map(
        ([centre, reach]) =>
          ['Ada', addPos(centre, [-reach, -1, -reach]), addPos(centre, [reach, 2, reach])] as const,
      ),
  ready: isOnline,
  run(world, name, from, to) {
    const player = world.player(name);
    const lines = [`/pos1 ${formatPos(from)}`, `/pos2 ${formatPos(to)}`, '/export fast'];
    const exports = world.part(Exports);
    if (!lines.every((line) => world.ask(() => world.server.runCommand(player, line)))) {
      exports.refused.add(world.history.at(-1));
      return;
    }
    const { serverLog } = world.simulation;
    const logged = serverLog.length;
    const ending = (): string | undefined =>
      serverLog.slice(logged).find((line) => /^Export (done|failed)/.test(line));
    exports.awaited = boxBetween(from, to);
    try {
      world.tickUntil(() => ending() !== undefined, 'the export to end');
    } finally {
      exports.awaited = undefined;
    }
    if (ending() !== 'Export done') world.refusal = ending();
  },
});

export const switchAutosave = defineAction({
  phrase: "{player} turns modgen's autosave {on|off}",
  example: "When Ada turns modgen's autosave on",
  summary: 'Runs `/autosave`.',
  needs: 'modgen',
  ready: isOnline,
  run: (world, name, state) => runCommand.run(world, name, `/autosave ${state}`),
});
