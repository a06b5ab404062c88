import type { Registry } from '../../voxel/registry.ts';
import type { Behaviour, BehaviourRow } from '../world/behaviour.ts';
import { DISPENSERS } from './containers/dispenser.ts';
import { HOPPERS } from './containers/hoppers.ts';
import { FALLING_BLOCKS } from './falling.ts';
import { FIRES } from './fire.ts';
import { LIQUIDS } from './fluids/liquids.ts';
import { PISTONS } from './pistons/piston.ts';
import { CROPS } from './plants/crops.ts';
import { FARMLAND } from './plants/farmland.ts';
import { PLANTS } from './plants/plants.ts';
import { SAPLINGS } from './plants/trees.ts';
import { DEVICES } from './redstone/devices.ts';
import { DIODES } from './redstone/diodes.ts';
import { SWITCHES } from './redstone/switches.ts';
import { TORCHES } from './redstone/torch.ts';
import { WIRE } from './redstone/wire.ts';
import { TNT } from './tnt.ts';

/** Every behaviour has all the fields, so that calls through them see one layout and stay fast. */
const INERT: Behaviour = {
  onPlace: undefined,
  onRemove: undefined,
  onNeighbourChange: undefined,
  onShapeUpdate: undefined,
  onTick: undefined,
  onRandomTick: undefined,
};

/** By block id. */
export function behavioursOf(registry: Registry): (Behaviour | undefined)[] {
  const rows: readonly BehaviourRow[] = [
    LIQUIDS,
    FALLING_BLOCKS,
    FIRES,
    TNT,
    PISTONS,
    WIRE,
    TORCHES,
    SWITCHES,
    DIODES,
    DEVICES,
    DISPENSERS,
    HOPPERS,
    CROPS,
    FARMLAND,
    PLANTS,
    SAPLINGS,
  ].flat();
  const behaviours = registry.blocks.map((): Behaviour | undefined => undefined);
  for (const [blocks, behaviour] of rows) {
    for (const { id } of registry.blocksIn(blocks)) {
      behaviours[id] = Object.assign({ ...INERT }, behaviours[id], behaviour);
    }
  }
  return behaviours;
}
