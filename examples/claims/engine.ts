// A land-claims mod for servers. Owners and members do as they like in a claim, and so do their
// machines. Nothing else changes it, and clients need no mod.

import {
  addPos,
  type BlockPos,
  type Engine,
  type Entity,
  type Hooks,
  isCreativeOperator,
  joinHooks,
  type Level,
  type Player,
  type Registry,
  relative,
  type StateId,
} from 'atelier-sim';
import { Land, type Plot } from './land.ts';

const WILD_SPAWNS = 'natural chunk_generation structure patrol jockey reinforcement'.split(' ');
const ENDERMAN_REACH = 2;

/** Which blocks somebody or something may change. */
type Permit = (level: Level, pos: BlockPos) => boolean;

/** Free land, and the plots that pass the test. */
function permit(land: Land, test: (plot: Plot) => boolean): Permit {
  return ({ dimension }, pos) => {
    const plot = land.at(dimension, pos);
    return !plot || test(plot);
  };
}

function playerPermit(land: Land, player: Player): Permit {
  const isTrusted = ({ owner, members }: Plot) => [owner, ...members].includes(player.name);
  return permit(land, (plot) => isTrusted(plot) || isCreativeOperator(player));
}

/** A piston, a fluid or a fire works for whoever owns the land that it is on. */
function blockPermit(land: Land, { dimension }: Level, pos: BlockPos): Permit {
  const home = land.at(dimension, pos);
  return permit(land, ({ owner }) => owner === home?.owner);
}

function cellOf({ x, y, z }: Entity): BlockPos {
  return [Math.floor(x), Math.floor(y), Math.floor(z)];
}

/** A write does not say who makes it, so the `around` hooks note who is acting. */
function blockGuards(land: Land, registry: Registry): Hooks {
  const noPermit = permit(land, () => false);
  // Empty while a command or another mod is at work.
  const acting: Permit[] = [];
  function within(actor: Permit, run: () => void): void {
    acting.push(actor);
    try {
      run();
    } finally {
      acting.pop();
    }
  }
  const may = (level: Level, ...pos: BlockPos) => acting.every((actor) => actor(level, pos));

  /** Anyone may power a lamp or step on a plate, and a piston may take its head back. */
  function isHarmless(from: StateId, to: StateId): boolean {
    if (registry.select('piston_head moving_piston')[from]) return to === registry.state('air');
    // A sponge in the Nether would try to soak up water that stays until the server crashes.
    if (registry.select('water bubble_column')[from] && to === registry.state('air')) return true;
    return (
      registry.blockOf(from) === registry.blockOf(to) &&
      ['age', 'berries', 'eggs'].every((key) => registry.get(from, key) === registry.get(to, key))
    );
  }

  return {
    aroundPlayerAct(run, player, { kind, pos }) {
      const actor = kind === 'ride' ? noPermit : playerPermit(land, player);
      if (kind === 'ride' || actor(player.level, pos)) within(actor, run);
    },
    aroundWorldAct: (run, level, { kind, pos }) =>
      within(kind === 'explosion' ? noPermit : blockPermit(land, level, pos), run),
    aroundEntityUpdate(run, level, entity) {
      const isSand = entity.type === 'minecraft:falling_block';
      within(isSand ? blockPermit(land, level, cellOf(entity)) : noPermit, run);
    },
    allowSetBlock: (level, x, y, z, from, to) => may(level, x, y, z) || isHarmless(from, to),
    // The game drops items and primes TNT even if the write is refused, so each has its own guard.
    allowDestroyBlock: may,
    allowFlowInto: may,
    allowPrimeTnt: may,
    allowHarvest: may,
    allowTakeItems: (level, container) => may(level, ...container),
    filterExplosion: (cells, level) => cells.filter((pos) => noPermit(level, pos)),
    allowPistonMove(level, { piston, direction, moved, destroyed }) {
      const isExtending = !registry.select('moving_piston')[level.getBlock(...piston)];
      const entered = (isExtending ? [piston, ...moved] : moved).map((pos) =>
        relative(pos, direction),
      );
      const actor = blockPermit(land, level, piston);
      return [...moved, ...destroyed, ...entered].every((pos) => actor(level, pos));
    },
  };
}

function mobGuards(land: Land): Hooks {
  return {
    allowSpawn: (dimension, mob, reason) =>
      !WILD_SPAWNS.includes(reason) || !land.at(dimension, cellOf(mob)),
    // An Enderman walks off with a copy of a block that it could not remove.
    allowGriefing({ dimension }, mob) {
      const far = mob.type === 'minecraft:enderman' ? ENDERMAN_REACH : 0;
      const feet = cellOf(mob);
      const box = { min: addPos(feet, [-far, 0, -far]), max: addPos(feet, [far, far, far]) };
      return land.touching(dimension, box).length === 0;
    },
  };
}

/** A client loses a sign's text when it rolls a break back, so the text is sent after that. */
function miningGuards(land: Land): Hooks {
  const denied = new WeakMap<Player, BlockPos[]>();
  function allowBreak(player: Player, ...pos: BlockPos): boolean {
    if (playerPermit(land, player)(player.level, pos)) return true;
    denied.set(player, [...(denied.get(player) ?? []), pos]);
    return false;
  }
  function onAcknowledge(player: Player): void {
    for (const [x, y, z] of denied.get(player) ?? [])
      if (player.hasChunk(x >> 4, z >> 4)) player.sendBlock(x, y, z);
    denied.delete(player);
  }
  return { allowDig: allowBreak, allowBreak, onAcknowledge };
}

export const engine: Engine = {
  name: 'claims',
  capabilities: [
    'protection',
    'claims',
    'protection.durable',
    'protection.checksums',
    'protection.operators',
    'protection.building',
    'protection.containers',
    'protection.hoppers',
    'protection.spawns',
    'protection.griefing',
    'protection.indirect',
    'protection.machines',
  ],
  start({ disk, registry }) {
    const land = new Land(disk);
    return {
      claims: land,
      protection: {
        reserve: (level, columns) => land.reserve(level, columns),
        contains: ({ dimension, minY, maxY }, x, z) =>
          land.touching(dimension, { min: [x, minY, z], max: [x, maxY, z] }).length > 0,
        canBreak: (player, ...pos) => playerPermit(land, player)(player.level, pos),
      },
      hooks: joinHooks([blockGuards(land, registry), mobGuards(land), miningGuards(land)]),
    };
  },
};
