import type { SpawnReason } from '../../port/entity.ts';
import { AIR } from '../../voxel/block-state.ts';
import { type BlockPos, formatPos } from '../../voxel/pos.ts';
import type { Invariant } from '../area.ts';
import { ProtectedColumns } from '../protection/protected-columns.ts';
import type { World } from '../world.ts';

const FORBIDDEN_INSIDE: readonly SpawnReason[] = [
  'natural',
  'patrol',
  'jockey',
  'reinforcement',
  'structure',
  'chunk_generation',
];

const ENDERMAN_MARGIN = 4;

function answered(allowed: boolean): string {
  return allowed ? 'allowed' : 'refused';
}

export const spawnsInvariant: Invariant = {
  name: 'spawns',
  summary: 'No unsought spawn is allowed in a protected column, and no other spawn is refused.',
  needs: 'protection',
  watch(world) {
    const columns = world.part(ProtectedColumns);
    world.simulation.observe({
      onSpawn(dimension, { type, x, y, z }, reason, allowed) {
        const pos: BlockPos = [Math.floor(x), Math.floor(y), Math.floor(z)];
        const isInside = columns.contains(dimension, pos[0], pos[2]);
        const isForbidden = isInside && FORBIDDEN_INSIDE.includes(reason);
        if (isForbidden) world.simulation.trace.reach('an unsought spawn is tried inside');
        if (allowed !== isForbidden) return;
        const place = `${formatPos(pos)}, ${isInside ? 'inside' : 'outside'} the protected columns`;
        const message = `a "${reason}" spawn of ${type} was ${answered(allowed)} at ${place}`;
        world.violate('spawns', message, { spot: { dimension, pos } });
      },
    });
    return undefined;
  },
};

export const griefingInvariant: Invariant = {
  name: 'griefing',
  summary: 'The griefing check says no inside, to an Enderman for 4 blocks more, and nowhere else.',
  needs: 'protection',
  watch(world) {
    const columns = world.part(ProtectedColumns);
    world.simulation.observe({
      onGriefingCheck(entity, allowed) {
        const { level, kind, cellX, cellZ } = entity;
        const { dimension } = level;
        const isInside = columns.contains(dimension, cellX, cellZ);
        const isInMargin =
          !isInside &&
          kind.name === 'enderman' &&
          columns.isNear(dimension, cellX, cellZ, ENDERMAN_MARGIN);
        if (isInMargin) level.trace.reach('an Enderman reaches from just outside');
        if (allowed !== (isInside || isInMargin)) return;
        const pos = entity.cell;
        const message = `the ${kind.name} at ${formatPos(pos)} was ${answered(allowed)} griefing`;
        world.violate('griefing', message, { spot: { dimension, pos } });
      },
    });
    return undefined;
  },
};

/** Asks what a command's write to the bottom cell of each area would be told. Nothing is written. */
function checkTrustedWrites(world: World): void {
  if (!world.simulation.isUp) return;
  const { hooks, levels } = world.server;
  for (const area of world.part(ProtectedColumns).areas) {
    const level = levels.find(({ dimension }) => dimension === area.dimension);
    if (!level) continue;
    for (const { x: chunkX, z: chunkZ, cells } of level.chunks.loaded()) {
      const [x, z] = [Math.max(area.minX, chunkX * 16), Math.max(area.minZ, chunkZ * 16)];
      if (x >> 4 !== chunkX || z >> 4 !== chunkZ || x > area.maxX || z > area.maxZ) continue;
      const state = cells.getBlock(x, level.minY, z);
      if (hooks.allowSetBlock?.(level, x, level.minY, z, state, AIR) !== false) break;
      const message = `a command can no longer change the block at ${formatPos([x, level.minY, z])}`;
      world.violate('scope-restored', `${message}, though no entity is updating`);
      return;
    }
  }
}

export const scopeInvariant: Invariant = {
  name: 'scope-restored',
  summary: 'Once entities have updated, commands may still change protected blocks.',
  needs: 'protection',
  watch(world) {
    let hasEntities = false;
    world.simulation.observe({
      onEntityAdded() {
        hasEntities = true;
      },
    });
    return { afterStep: () => void (hasEntities && checkTrustedWrites(world)) };
  },
};
