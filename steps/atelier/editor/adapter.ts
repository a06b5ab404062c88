// Meets the `placement` contract through the `editor` service. Each request is made at an editor
// block that is put down for it and taken away, so that the world is left as it was.

import type {
  BundleAddress,
  Draft,
  Editor,
  EditorRequest,
} from '../../../src/engines/atelier/api.ts';
import {
  type Adapter,
  type Kit,
  overriding,
  type World,
  wasDamaged,
} from '../../../src/harness/index.ts';
import { SKIP_REACTIONS, SKIP_SHAPES } from '../../../src/port/level.ts';
import type { Placement } from '../../../src/port/placement.ts';
import type { Player } from '../../../src/port/player.ts';
import type { StateId } from '../../../src/voxel/block-state.ts';
import { type Box, boxContains, boxSize } from '../../../src/voxel/box.ts';
import { install } from '../../../src/voxel/install.ts';
import { type BlockPos, subtractPos } from '../../../src/voxel/pos.ts';
import { Vetoes } from '../../placement/other-mods.ts';
import { PlacementRules } from '../../placement/rules.ts';
import { setOption } from '../../world/set-up.ts';
import { Structures } from '../../world/structures/library.ts';
import { structureAt } from './bundle-model.ts';
import { addressOf, shelve, shipStructure } from './bundles.ts';
import { atelierData, mayRefuseToTurn } from './expected-data.ts';

type Changes = Partial<Draft> & { readonly origin: BlockPos };

/** Returns the reply; or the draft's box, if that holds the editor block. */
function sendFrom(
  world: World,
  player: Player,
  pos: BlockPos,
  action: 'place' | 'capture',
  { origin, ...changes }: Changes,
): string | Box {
  const editor = world.service('editor');
  const level = world.server.level(player.level.dimension);
  const [state, data] = [level.getBlock(...pos), level.getBlockEntity(...pos)];
  const put = (block: StateId): void =>
    world.part(Vetoes).liftFor(() => level.setBlock(...pos, block, SKIP_REACTIONS | SKIP_SHAPES));
  level.setBlockEntity(...pos, undefined);
  put(level.registry.state(editor.block));
  try {
    const beside: Player = overriding(player, { position: pos });
    const send = (request: EditorRequest): string =>
      editor.send(beside, { ...request, pos, version: editor.open(beside, pos).version });
    send({ action: 'edit', changes: { ...changes, offset: subtractPos(origin, pos) } });
    if (action === 'place') send({ action: 'inspect' });
    const { preview } = editor.open(beside, pos);
    return boxContains(preview, ...pos) ? preview : send({ action });
  } finally {
    put(state);
    level.setBlockEntity(...pos, data);
  }
}

/** The editor block stands at the top of the world, over the player if that is free. */
function startJob(
  world: World,
  player: Player,
  action: 'place' | 'capture',
  changes: Changes,
): unknown {
  const { trace } = world.simulation;
  const { level, position } = player;
  // Its writes are the step's, not a job's.
  return trace.because(trace.cause.parent ?? trace.cause, () => {
    const above: BlockPos = [Math.floor(position[0]), level.maxY, Math.floor(position[2])];
    const first = sendFrom(world, player, above, action, changes);
    if (typeof first === 'string') return first;
    return sendFrom(world, player, [first.min[0] - 1, level.maxY, first.min[2]], action, changes);
  });
}

function exportNamed(world: World, name: string): BundleAddress {
  return { ...addressOf(world, name), source: 'EXPORT' };
}

function adapt(world: World): Placement {
  const editor = (): Editor => world.service('editor');
  return {
    place: (player, { name, origin, rotation }) =>
      startJob(world, player, 'place', { ...addressOf(world, name), origin, rotation }),
    capture(player, { name, box }) {
      const address = exportNamed(world, name);
      shelve(world, address);
      return startJob(world, player, 'capture', {
        ...address,
        origin: box.min,
        size: boxSize(box),
      });
    },
    captured: (name) => structureAt(world, exportNamed(world, name)),
    jobs: () => editor().jobs(),
    pause: (player) => editor().pause(player),
    resume: (player, job) => editor().resume(player, job),
    undo: (player, job) => editor().undo(player, job),
  };
}

export const editorAdapter: Adapter<'placement'> = {
  from: 'editor',
  service: 'placement',
  promises: ['placement.pause'],
  make: adapt,
};

/** An engine with an editor reads bundles, so each structure is shipped as one. */
export function followBundles(world: World): void {
  if (!world.has('editor')) return;
  world.part(Structures).listeners.push((structure) => shipStructure(world, structure));
  const rules = world.part(PlacementRules);
  install(rules, { findStructure: (name) => structureAt(world, addressOf(world, name)) });
  if (!world.has('atelier')) return;
  install(rules, {
    data: () =>
      atelierData(world.simulation.config.get('atelier')?.resetEditorRuntimeOnPlacement !== false),
    setBudget: (blocks) => setOption.run(world, 'atelier.blocksPerTick', blocks),
    mayRefuse: (request) =>
      request.work === 'placement' &&
      request.rotation !== 0 &&
      !!request.structure &&
      mayRefuseToTurn(world.simulation.registry, request.structure),
    // A manifest has no checksum, so a flipped bit can make it another, valid one.
    hasUnseenDamage: () => wasDamaged(world, '**/manifest.json'),
    commandsOnlySteerJobs: true,
    undoCoversUnchanged: true,
  });
}

/** For a world that has no other kit, and so watches nothing. */
export const EDITOR_ALONE: Kit = { title: 'The editor', adapters: [editorAdapter] };
