// The shapes of wire, repeaters and tripwire. Power is in mechanics/redstone.

import type { BlockView, StateId } from '../../../voxel/block-state.ts';
import {
  clockwise,
  DIRECTION_NAMES,
  type Direction,
  DOWN,
  HORIZONTALS,
  NORTH,
  opposite,
  STEP_X,
  STEP_Z,
  UP,
} from '../../../voxel/direction.ts';
import { blockBeside, facingOf, sameAxis } from '../../../voxel/facing.ts';
import { CONDUCTS } from '../../../voxel/flags.ts';
import { Geometry } from '../../../voxel/geometry.ts';
import type { Registry } from '../../../voxel/registry.ts';
import type { ShapeRule, Survives } from './rule.ts';

const SIGNAL_SOURCES = `redstone_wire redstone_block redstone_*torch lever #buttons
  #pressure_plates comparator daylight_detector detector_rail tripwire_hook trapped_chest target
  lectern jukebox lightning_rod *sculk_sensor`;

/** How wire joins its surroundings. A set of sides has a bit for each of `HORIZONTALS`. */
class Wire {
  private readonly geometry: Geometry;
  private readonly isWire: Uint8Array;
  private readonly isSource: Uint8Array;
  private readonly isTrapdoor: Uint8Array;

  constructor(private readonly registry: Registry) {
    this.geometry = registry.derive(Geometry.of);
    this.isWire = registry.select('redstone_wire');
    this.isSource = registry.select(SIGNAL_SOURCES);
    this.isTrapdoor = registry.select('#trapdoors');
  }

  canLieOn(state: StateId): boolean {
    return this.geometry.isSturdy(state, UP) || this.registry.blockOf(state).shortName === 'hopper';
  }

  update(view: BlockView, state: StateId, x: number, y: number, z: number, direction: Direction) {
    if (direction === DOWN) return state;
    const sides = this.sidesOf(state);
    if (direction === UP) return this.connect(view, state, x, y, z, sides === 0);
    const name = DIRECTION_NAMES[direction];
    const link = this.link(view, x, y, z, direction);
    const isAsBefore = (link === 'none') === (this.registry.get(state, name) === 'none');
    if (isAsBefore && sides !== 15) return this.registry.with(state, name, link);
    return this.connect(view, state, x, y, z, false);
  }

  private sidesOf(state: StateId): number {
    let sides = 0;
    for (let index = 0; index < 4; index++) {
      const link = this.registry.get(state, DIRECTION_NAMES[HORIZONTALS[index]]);
      if (link !== 'none') sides |= 1 << index;
    }
    return sides;
  }

  private connect(
    view: BlockView,
    state: StateId,
    x: number,
    y: number,
    z: number,
    isDot: boolean,
  ) {
    let next = state;
    for (const side of HORIZONTALS) {
      next = this.registry.with(next, DIRECTION_NAMES[side], this.link(view, x, y, z, side));
    }
    const sides = this.sidesOf(next);
    if (isDot && sides === 0) return next;
    for (let index = 0; index < 4; index++) {
      // With nothing across it, the wire runs on in a line.
      const acrossOrOwn = (index & 1 ? 0b0101 : 0b1010) | (1 << index);
      if (sides & acrossOrOwn) continue;
      next = this.registry.with(next, DIRECTION_NAMES[HORIZONTALS[index]], 'side');
    }
    return next;
  }

  private link(view: BlockView, x: number, y: number, z: number, side: Direction): string {
    const { flags } = this.registry;
    const nextX = x + STEP_X[side];
    const nextZ = z + STEP_Z[side];
    const other = view.getBlock(nextX, y, nextZ);
    const climbs =
      this.isWire[view.getBlock(nextX, y + 1, nextZ)] &&
      !(flags[view.getBlock(x, y + 1, z)] & CONDUCTS) &&
      (this.isTrapdoor[other] || this.canLieOn(other));
    if (climbs) return this.geometry.isSturdy(other, opposite(side)) ? 'up' : 'side';
    const descends = !(flags[other] & CONDUCTS) && this.isWire[view.getBlock(nextX, y - 1, nextZ)];
    return descends || this.joins(other, side) ? 'side' : 'none';
  }

  private joins(other: StateId, side: Direction): boolean {
    const name = this.registry.blockOf(other).shortName;
    if (name === 'repeater') return sameAxis(facingOf(this.registry, other), side);
    if (name === 'observer') return facingOf(this.registry, other) === side;
    return this.isSource[other] === 1;
  }
}

function repeater(registry: Registry, survives: Survives): ShapeRule {
  const isDiode = registry.select('repeater comparator');
  return {
    blocks: 'repeater',
    survives,
    update(view, state, x, y, z, direction) {
      const facing = facingOf(registry, state);
      if (sameAxis(direction, facing)) return state;
      const isLocked = [clockwise(facing), opposite(clockwise(facing))].some((side) => {
        const other = blockBeside(view, x, y, z, side);
        return (
          isDiode[other] && registry.is(other, 'powered') && facingOf(registry, other) === side
        );
      });
      return registry.with(state, 'locked', isLocked);
    },
  };
}

function tripwire(registry: Registry): ShapeRule {
  const isString = registry.select('tripwire');
  const isHook = registry.select('tripwire_hook');
  return {
    blocks: 'tripwire',
    update(view, state, x, y, z, direction) {
      if (direction < NORTH) return state;
      const other = blockBeside(view, x, y, z, direction);
      const isHooked = isHook[other] === 1 && facingOf(registry, other) === opposite(direction);
      return registry.with(state, DIRECTION_NAMES[direction], isHooked || isString[other] === 1);
    },
  };
}

export function redstoneRules(registry: Registry): ShapeRule[] {
  const geometry = registry.derive(Geometry.of);
  const wire = new Wire(registry);
  const onRim: Survives = (view, _state, x, y, z) =>
    geometry.holdsRim(view.getBlock(x, y - 1, z), UP);
  return [
    {
      blocks: 'redstone_wire',
      survives: (view, _state, x, y, z) => wire.canLieOn(view.getBlock(x, y - 1, z)),
      update: wire.update.bind(wire),
    },
    repeater(registry, onRim),
    { blocks: 'comparator', survives: onRim },
    tripwire(registry),
  ];
}
