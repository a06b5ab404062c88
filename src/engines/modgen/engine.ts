import { MAP_LIMITS, mapAxes } from '../../formats/modgen/geometry.ts';
import { IGNORE_BLOCK } from '../../formats/modgen/nodes.ts';
import type { Command, Engine, RunningEngine } from '../../port/engine.ts';
import { OVERWORLD } from '../../port/level.ts';
import type { Player } from '../../port/player.ts';
import { Refusal } from '../../port/refusal.ts';
import { boxBetween, boxContains } from '../../voxel/box.ts';
import { type BlockPos, formatPos } from '../../voxel/pos.ts';
import { EXPORT_PARTS, type ExportParts } from './export-writer.ts';
import { Exporter } from './exporter.ts';

export interface ModgenEngine extends Engine {
  /** The blocks that mods registered in the group `modgen_ignore`. */
  readonly ignored: readonly string[];
}

/** The given position, or else the player's own. */
function pointOf({ level, position }: Player, words: readonly string[]): BlockPos {
  const [, x, y, z] = /^(-?\d+)[ ,]+(-?\d+)[ ,]+(-?\d+)$/.exec(words.join(' ')) ?? [];
  if (words.length > 0 && !x) throw new Refusal('Give a position as x,y,z, or none for your own');
  const point = mapAxes(x ? [+x, +y, +z] : position, Math.floor);
  const isInHeight = point[1] >= level.minY && point[1] <= level.maxY;
  if (level.dimension !== OVERWORLD || !isInHeight || !boxContains(MAP_LIMITS, ...point)) {
    throw new Refusal(`${formatPos(point)} is outside what can be exported`);
  }
  return point;
}

function oneOf(words: readonly string[], choices: readonly string[], usage: string): string {
  const word = words.join(' ');
  if (!choices.includes(word)) throw new Refusal(`Usage: ${usage}`);
  return word;
}

function forOperators(command: Command): Command {
  return (player, words) => {
    if (player.permissionLevel < 2) throw new Refusal('Only an operator may do that');
    return command(player, words);
  };
}

function start(exporter: Exporter): RunningEngine {
  const points = [new Map<string, BlockPos>(), new Map<string, BlockPos>()];
  const [pos1, pos2] = points.map(
    (byPlayer, index): Command =>
      (player, words) => {
        const point = pointOf(player, words);
        byPlayer.set(player.name, point);
        return `Position ${index + 1} is ${formatPos(point)}`;
      },
  );
  return {
    commands: {
      pos1: forOperators(pos1),
      pos2: forOperators(pos2),
      export: forOperators((player, words) => {
        const fast = oneOf(words, ['', 'fast'], '/export [fast]') === 'fast';
        const [from, to] = points.map((byPlayer) => byPlayer.get(player.name));
        if (!from || !to) throw new Refusal('Set both /pos1 and /pos2 first');
        return exporter.begin(boxBetween(from, to), fast);
      }),
      autosave: forOperators((_player, words) => {
        const state = oneOf(words, ['on', 'off'], '/autosave on|off');
        exporter.autosaves = state === 'on';
        return `Autosave is ${state}`;
      }),
      modgen_stats: () => exporter.stats(),
    },
    hooks: {
      onEndTick: () => exporter.tick(),
      onServerStopping: () => exporter.stop(),
      onBlockChange(level, x, y, z) {
        if (level.dimension === OVERWORLD) exporter.noteChange(x, y, z);
      },
    },
  };
}

/** The mod that writes exports. A world needs only `mapGenerator` to be generated from one. */
export function modgenEngine(
  ignored: readonly string[] = [],
  replaced: Partial<ExportParts> = {},
): ModgenEngine {
  const parts = { ...EXPORT_PARTS, ...replaced };
  return {
    name: 'modgen',
    capabilities: ['modgen'],
    blocks: [{ name: IGNORE_BLOCK, solid: false }],
    ignored,
    start: (host) => start(new Exporter(host, parts, ignored)),
  };
}
