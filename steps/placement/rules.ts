import { type World, wasDamaged } from '../../src/harness/index.ts';
import type { NamedStructure } from '../../src/port/structures.ts';
import { setOption } from '../world/set-up.ts';
import { type DataRules, PLAIN_DATA } from '../world/structures/data-rules.ts';
import { Structures } from '../world/structures/library.ts';
import type { Request } from './request.ts';

/** Where the contract leaves an engine room. The engine's own kit may say more, in its `begin`. */
export class PlacementRules {
  /** For a job that begins now. */
  data: () => DataRules = () => PLAIN_DATA;
  /** What the engine will take the name to mean. */
  findStructure = (name: string): NamedStructure | undefined =>
    this.world.part(Structures).find(name);
  setBudget = (blocksPerTick: number): void =>
    setOption.run(this.world, 'placement.blocksPerTick', blocksPerTick);
  /** Whether the engine may refuse this for a reason of its own. */
  mayRefuse: (request: Request) => boolean = () => false;
  /** Whether a file was damaged in a way that the engine cannot notice. Then nothing is promised. */
  hasUnseenDamage = (): boolean => !this.world.has('placement.checksums') && wasDamaged(this.world);
  /** Its commands write nothing but through the jobs that it lists. */
  commandsOnlySteerJobs = false;
  /** An undo also takes back later changes to blocks that the job found right already. */
  undoCoversUnchanged = false;

  constructor(private readonly world: World) {}
}
