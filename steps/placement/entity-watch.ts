// Follows the entities that each placement adds. They are judged as they were when they were added,
// since anything may happen to them afterwards.

import type { Watch, World } from '../../src/harness/index.ts';
import { originOf, type ServerEntity, type ServerLevel } from '../../src/sim/index.ts';
import { boxContains } from '../../src/voxel/box.ts';
import { cellOf, formatPos, samePos } from '../../src/voxel/pos.ts';
import { entitiesOf } from '../world/mobs/census.ts';
import { type Candidate, findEntityFault } from '../world/mobs/entity-faults.ts';
import { watchEndings } from './endings.ts';
import { expectedEntities } from './expected-entities.ts';
import { JobList, type TrackedJob } from './job-list.ts';
import type { PlacementAsked } from './request.ts';

interface Added {
  readonly job: TrackedJob;
  readonly serial: number;
  readonly atFirst: Candidate;
  /** As the server that added it last had it. */
  readonly entity: ServerEntity;
  /** `taken` by the engine, `lost` in a crash, or `ended` in a way that is not the engine's fault. */
  fate: 'stands' | 'taken' | 'lost' | 'ended';
}

function hasMoved({ atFirst }: Added, { x, y, z }: Pick<Candidate, 'x' | 'y' | 'z'>): boolean {
  return !atFirst.hanging && !samePos(cellOf([x, y, z]), cellOf([atFirst.x, atFirst.y, atFirst.z]));
}

export class EntityWatch implements Watch {
  readonly afterStep: Watch['afterStep'];
  private readonly jobs: JobList;
  private readonly added = new Map<number, Added>();
  /** One of their mobs was refused by a hook. */
  private readonly hindered = new Set<TrackedJob>();
  private hasRestarted = false;
  /** A command has run since the server started, and may do what no request asked for. */
  private hasOwnWork = false;

  constructor(private readonly world: World) {
    this.jobs = world.part(JobList);
    this.afterStep = watchEndings(world, (job, request) => this.judge(job, request)).afterStep;
    world.simulation.observe({
      onServerStart: () => {
        this.hasRestarted = true;
        this.hasOwnWork = false;
      },
      onCommand: () => {
        this.hasOwnWork = true;
      },
      onEntityAdded: (level, entity) => this.noteAdded(level, entity),
      onEntityRemoved: (level, entity) => this.noteRemoved(level, entity),
      onSpawn: (_dimension, _entity, _reason, allowed) => {
        if (!allowed && this.isEngine()) for (const job of this.atWork()) this.hindered.add(job);
      },
    });
  }

  private isEngine(): boolean {
    const { kind, name } = originOf(this.world.simulation.trace.cause);
    return kind === 'engine' && name === this.world.engineWith('placement')?.name;
  }

  /** By how they read when they were last looked at, since one may read complete by now. */
  private atWork(): TrackedJob[] {
    const { call, all } = this.jobs;
    const jobs = call ? [call.job] : all.filter(({ status }) => status?.state === 'running');
    return jobs.filter(({ request }) => request?.work === 'placement');
  }

  private noteAdded(level: ServerLevel, entity: ServerEntity): void {
    if (!entity.nbt || !this.isEngine()) return;
    this.takeStock();
    const jobs = this.atWork().filter(({ request }) => request?.dimension === level.dimension);
    const holds = ({ request }: TrackedJob): boolean =>
      !!request?.box && boxContains(request.box, ...entity.cell);
    const { type, kind, nbt, hanging, x, y, z, serial } = entity;
    const atFirst = { type, kind, nbt, hanging, x, y, z };
    const job = jobs.find(holds) ?? jobs[0];
    if (job) this.added.set(serial, { job, serial, atFirst, entity, fate: 'stands' });
  }

  private noteRemoved(level: ServerLevel, entity: ServerEntity): void {
    const added = this.added.get(entity.serial);
    const [job] = this.isEngine() ? this.atWork() : [];
    if (added) added.fate = job && !entity.vehicle ? 'taken' : 'ended';
    // A rider goes with its vehicle.
    if (!job || entity.vehicle || this.hasOwnWork) return;
    this.world.reach.judge('jobs-keep-to-their-entities');
    if (added && this.atWork().includes(added.job)) return;
    const message = `${job} removed the ${entity.kind.name} at ${formatPos(entity.cell)}, which it had not placed`;
    const spot = { dimension: level.dimension, pos: entity.cell };
    this.world.violate('jobs-keep-to-their-entities', message, { spot });
  }

  /** After a restart: which of them the save kept. One that changed chunks can be lost by the game. */
  private takeStock(): void {
    if (!this.hasRestarted) return;
    this.hasRestarted = false;
    const dimensions = new Set(
      [...this.added.values()].map(({ entity }) => entity.level.dimension),
    );
    const kept = [...dimensions].flatMap((dimension) => entitiesOf(this.world, dimension));
    const serials = new Set(kept.map(({ serial }) => serial));
    for (const added of this.added.values()) {
      if (serials.has(added.serial)) added.fate = 'stands';
      else if (added.fate === 'stands')
        added.fate = hasMoved(added, added.entity) ? 'ended' : 'lost';
    }
  }

  private judge(job: TrackedJob, request: PlacementAsked): void {
    const { world } = this;
    this.takeStock();
    const level = world.server.level(request.dimension);
    const own = [...this.added.values()].filter((added) => added.job === job);
    if (job.status?.state === 'undone') {
      this.expectGone(job, level, own);
      return;
    }
    if (this.hindered.has(job)) return;
    const placed = own.filter(({ fate }) => fate === 'stands' || fate === 'ended');
    const wanted = expectedEntities(request);
    const candidates = placed.map(({ atFirst }) => atFirst);
    const fault = findEntityFault(level, wanted, candidates);
    const invariant = 'entities-are-placed';
    if (wanted.length > 0) world.reach.judge(invariant);
    if (fault) world.violate(invariant, `${job} reads complete. ${fault.message}`, fault);
    else if (placed.length > wanted.length && !this.hasOwnWork)
      world.violate(invariant, `${job} added ${placed.length} entities, of ${wanted.length}`);
  }

  /** One that has walked off into a chunk that is not loaded is out of any engine's reach. */
  private expectGone(job: TrackedJob, level: ServerLevel, own: readonly Added[]): void {
    if (own.length > 0) this.world.reach.judge('undo-removes-entities');
    const standing = new Map(own.filter(({ fate }) => fate === 'stands').map((a) => [a.serial, a]));
    for (const found of standing.size > 0 ? entitiesOf(this.world, level.dimension) : []) {
      const added = standing.get(found.serial ?? 0);
      const pos = cellOf([found.x, found.y, found.z]);
      if (!added || (hasMoved(added, found) && !level.isLoaded(pos[0] >> 4, pos[2] >> 4))) continue;
      const message = `${job} reads undone, but its ${added.atFirst.kind.name} is still at ${formatPos(pos)}`;
      this.world.violate('undo-removes-entities', message, {
        spot: { dimension: level.dimension, pos },
      });
    }
  }
}
