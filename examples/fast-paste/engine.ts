// A paste mod that writes straight into sections, and brings a structure's entities along. Light and
// heightmaps are mended when an edit ends. Its history is in memory, so a mark that is saved with
// each chunk says which ones a crash has left unlit.

import {
  addPos,
  type BlockPos,
  blocksOf,
  type Compound,
  type Engine,
  getTag,
  type Host,
  type Job,
  type Level,
  type PlaceRequest,
  type Player,
  placedEntities,
  Refusal,
  type StateId,
  transformPos,
  transformState,
} from 'atelier-sim';

const UNLIT = 'fast-paste:unlit';

type Block = { pos: BlockPos; state: StateId; nbt?: Compound };
type Plan = { level: Level; blocks: Block[]; entities: Compound[] };
/** `before` holds what the blocks written so far have replaced, and `uuids` the entities added. */
type Edit = Plan & { status: Job; before: Block[]; uuids: string[] };

function plan({ structure: find, registry }: Host, level: Level, request: PlaceRequest): Plan {
  const structure = find(request.name);
  if (!structure) throw new Refusal(`There is no schematic ${request.name}`, 'not-found');
  const blocks = Array.from(blocksOf(structure), ({ pos: local, state, nbt }) => {
    const pos = addPos(request.origin, transformPos(local, request));
    if (pos[1] < level.minY || pos[1] > level.maxY || Math.max(...pos.map(Math.abs)) > 3e7)
      throw new Refusal('That does not fit in the world', 'out-of-bounds');
    return { pos, state: registry.resolve(transformState(state, request)), nbt };
  });
  return { level, blocks, entities: placedEntities(structure, request.origin, registry, request) };
}

/** Returns the block that it replaced. */
function write(level: Level, { pos, state, nbt }: Block): Block {
  const before = { pos, state: level.getBlock(...pos), nbt: level.getBlockEntity(...pos) };
  level.setAttachment(pos[0] >> 4, pos[2] >> 4, UNLIT, 1);
  level.setBlockEntity(...pos, undefined);
  level.setInSection(...pos, state);
  if (nbt) level.setBlockEntity(...pos, nbt);
  return before;
}

function mend(level: Level, chunkX: number, chunkZ: number): void {
  if (level.getAttachment(chunkX, chunkZ, UNLIT) === 0) return;
  level.relightChunk(chunkX, chunkZ);
  level.updateHeightmaps(chunkX, chunkZ);
  level.setAttachment(chunkX, chunkZ, UNLIT, 0);
}

function advance(edit: Edit, budget: number): void {
  const { level, blocks, before, status } = edit;
  const isUndo = status.work === 'undo';
  const left = isUndo ? before.length : blocks.length - before.length;
  for (let count = 0; count < Math.min(left, budget); count++) {
    if (isUndo) write(level, before.pop() as Block);
    else before.push(write(level, blocks[before.length]));
  }
  const state = left > budget ? 'running' : isUndo ? 'undone' : 'complete';
  edit.status = { ...status, state, done: before.length };
  if (state === 'running') return;
  for (const { pos } of blocks) mend(level, pos[0] >> 4, pos[2] >> 4);
  // An entity is found only while its chunk is loaded, which need not be that of any block.
  for (const nbt of edit.entities) {
    const [x, y, z] = (getTag(nbt, 'Pos', 'list').value as number[]).map(Math.floor);
    level.getBlock(x, y, z);
  }
  if (isUndo) for (const uuid of edit.uuids) level.removeEntity(uuid);
  else edit.uuids = edit.entities.flatMap((nbt) => level.addEntity(nbt) ?? []);
}

export const engine: Engine = {
  name: 'fast-paste',
  capabilities: ['mirror', 'budget', 'quiet', 'bounds', 'entities', 'light']
    .map((promise) => `placement.${promise}`)
    .concat('placement'),
  start(host) {
    const history: Edit[] = [];
    const running = () => history.find(({ status }) => status.state === 'running');
    function admit(): void {
      if (running()) throw new Refusal('Wait for the last edit to finish', 'busy');
    }
    function place({ level }: Player, request: PlaceRequest): void {
      admit();
      const planned = plan(host, level, request);
      const [id, total] = [`${history.length}`, planned.blocks.length];
      const status: Job = { id, work: 'placement', state: 'running', done: 0, total };
      history.push({ ...planned, status, before: [], uuids: [] });
    }
    function undo(_player: Player, id: string): void {
      admit();
      const edit = history[Number(id)];
      if (edit.status.work === 'undo') throw new Refusal('That is undone already', 'wrong-state');
      edit.status = { ...edit.status, work: 'undo', state: 'running' };
    }
    function onEndTick(): void {
      const edit = running();
      if (edit) advance(edit, Number(host.config('placement').blocksPerTick ?? 1000));
    }
    const jobs = () => history.map(({ status }) => status);
    return { placement: { place, undo, jobs }, hooks: { onEndTick, onChunkLoad: mend } };
  },
};
