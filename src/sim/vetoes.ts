// A change that an engine vetoes leaves no trace in the world. Observers hear of it from here, in
// the same way whichever hook was used, so that they can look at what becomes of the cell.

import type { Hooks } from '../port/hooks.ts';
import type { Level } from '../port/level.ts';
import type { PistonMove } from '../port/world-hooks.ts';
import type { StateId } from '../voxel/block-state.ts';
import { relative } from '../voxel/direction.ts';
import { type BlockPos, formatPos } from '../voxel/pos.ts';
import type { ServerLevel } from './world/server-level.ts';

/** What the game was about to do to a cell. */
export interface Veto {
  readonly action:
    | 'replace'
    | 'destroy'
    | 'prime'
    | 'flow into'
    | 'burn'
    | 'harvest'
    | 'take from'
    | 'blow up'
    | 'move'
    | 'break'
    | 'build over'
    | 'use';
  readonly pos: BlockPos;
  /** Of `replace`. */
  readonly to?: StateId;
  /** Of `move`: the piston, its head, and every cell that a block would leave or enter. */
  readonly cells?: readonly BlockPos[];
}

export type VetoObserver = (level: ServerLevel, veto: Veto) => void;

type BlockHook = Hooks['allowDestroyBlock'];

const PLAYER_ACTIONS = {
  break: 'break',
  place: 'build over',
  use: 'use',
  ride: undefined,
} as const;

function vetoOf({ piston, direction, moved, destroyed }: PistonMove): Veto {
  const entered = [piston, ...moved].map((pos) => relative(pos, direction));
  const cells = [...moved, ...destroyed, piston, ...entered];
  return { action: 'move', pos: cells[0], cells };
}

/** The same hooks, with the same answers. */
export function withVetoesObserved(hooks: Hooks, observer: VetoObserver): Hooks {
  const { allowSetBlock, allowTakeItems, allowPistonMove, filterExplosion, aroundPlayerAct } =
    hooks;
  const vetoed = (level: Level, veto: Veto): false => {
    observer(level as ServerLevel, veto);
    return false;
  };
  const onBlock = (action: Veto['action'], hook: BlockHook): BlockHook =>
    hook &&
    ((level, x, y, z) =>
      hook(level, x, y, z) !== false || vetoed(level, { action, pos: [x, y, z] }));
  return {
    ...hooks,
    allowDestroyBlock: onBlock('destroy', hooks.allowDestroyBlock),
    allowPrimeTnt: onBlock('prime', hooks.allowPrimeTnt),
    allowFlowInto: onBlock('flow into', hooks.allowFlowInto),
    allowBurn: onBlock('burn', hooks.allowBurn),
    allowHarvest: onBlock('harvest', hooks.allowHarvest),
    allowSetBlock:
      allowSetBlock &&
      ((level, x, y, z, from, to) =>
        allowSetBlock(level, x, y, z, from, to) !== false ||
        vetoed(level, { action: 'replace', pos: [x, y, z], to })),
    allowTakeItems:
      allowTakeItems &&
      ((level, pos, taker) =>
        allowTakeItems(level, pos, taker) !== false || vetoed(level, { action: 'take from', pos })),
    allowPistonMove:
      allowPistonMove &&
      ((level, move) => allowPistonMove(level, move) !== false || vetoed(level, vetoOf(move))),
    filterExplosion:
      filterExplosion &&
      ((cells, level) => {
        const reached = [...cells];
        const left = filterExplosion(cells, level) ?? cells;
        if (left.length >= reached.length) return left;
        const kept = new Set(left.map(formatPos));
        for (const pos of reached)
          if (!kept.has(formatPos(pos))) vetoed(level, { action: 'blow up', pos });
        return left;
      }),
    aroundPlayerAct:
      aroundPlayerAct &&
      ((run, player, act) => {
        let hasRun = false;
        const noting = (): void => {
          hasRun = true;
          run();
        };
        aroundPlayerAct(noting, player, act);
        const action = PLAYER_ACTIONS[act.kind];
        if (!hasRun && action) vetoed(player.level, { action, pos: act.pos });
      }),
  };
}
