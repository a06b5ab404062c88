import { measure, subfolder } from '../../formats/modgen/folder.ts';
import {
  chunkNodes,
  chunkOfMapblock,
  MAP_LIMITS,
  mapblockOf,
  mapChunksOf,
  positionsIn,
} from '../../formats/modgen/geometry.ts';
import { MANIFEST_FILE } from '../../formats/modgen/manifest.ts';
import type { Host } from '../../port/host.ts';
import { OVERWORLD } from '../../port/level.ts';
import { Refusal } from '../../port/refusal.ts';
import { withNamespace } from '../../voxel/block-state.ts';
import { type Box, boxContains, boxSize, intersectBoxes, volume } from '../../voxel/box.ts';
import { type BlockPos, formatPos } from '../../voxel/pos.ts';
import { type ExportParts, ExportWriter } from './export-writer.ts';
import { EXPORT_FOLDER, INSTALLED_FOLDER, refusingBadFiles, whyRefused } from './files.ts';

const TICKS_PER_CHUNK = 10;
const AUTOSAVE_TICKS = 40;
const CHUNKS_MAX = 100_000;

interface Job {
  readonly writer: ExportWriter;
  readonly box: Box;
  /** The map chunks still to write, the next one last. */
  readonly chunks: BlockPos[];
  readonly pauseTicks: number;
  waitTicks: number;
}

/** A setting such as `a, b`, or a list. */
function namesIn(setting: unknown): string[] {
  return String(setting ?? '')
    .split(',')
    .map((name) => name.trim());
}

/** Writes parts of the Overworld to an export, one map chunk at a time. */
export class Exporter {
  autosaves = false;
  private job: Job | undefined;
  /** Map chunks that the next autosave writes, by `formatPos`. */
  private readonly changed = new Map<string, BlockPos>();

  constructor(
    private readonly host: Host,
    private readonly parts: ExportParts,
    /** The blocks that were registered in the group `modgen_ignore`. */
    private readonly ignored: readonly string[],
  ) {}

  begin(box: Box, fast: boolean): string {
    if (this.job) throw new Refusal('An export is running already');
    const count = volume(boxSize(mapChunksOf(box)));
    if (count > CHUNKS_MAX)
      throw new Refusal(`${count} chunks are over the limit of ${CHUNKS_MAX}`);
    const chunks = positionsIn(mapChunksOf(box)).reverse();
    const writer = this.openWriter();
    this.job = { writer, box, chunks, pauseTicks: fast ? 1 : TICKS_PER_CHUNK, waitTicks: 1 };
    return `Exporting ${count} chunks to ${writer.root}`;
  }

  stats(): string {
    const root = refusingBadFiles('', () => this.root());
    const { chunks, size } = refusingBadFiles(root, () => measure(subfolder(this.host.disk, root)));
    return `${chunks} chunks, ${size} bytes in ${root}`;
  }

  noteChange(x: number, y: number, z: number): void {
    if (!this.autosaves || !boxContains(MAP_LIMITS, x, y, z)) return;
    const chunk = chunkOfMapblock(mapblockOf([x, y, z]));
    this.changed.set(formatPos(chunk), chunk);
  }

  tick(): void {
    const { job, host } = this;
    if (!job) {
      if (host.tick() % AUTOSAVE_TICKS === 0) this.autosave();
    } else if (--job.waitTicks === 0) {
      job.waitTicks = job.pauseTicks;
      const reason = whyRefused(() => this.advance(job));
      if (reason === undefined && job.chunks.length > 0) return;
      this.job = undefined;
      host.log(reason === undefined ? 'Export done' : `Export failed: ${reason}`);
    }
  }

  /** An export that is running ends here; what it has written stays. */
  stop(): void {
    if (this.job) this.host.log('Export failed: the server stopped');
    this.autosave();
  }

  /** Changes that fail to be written are kept for the next time. */
  private autosave(): void {
    if (this.changed.size === 0) return;
    const reason = whyRefused(() => {
      const writer = this.openWriter();
      for (const chunk of this.changed.values()) this.write(writer, chunk, MAP_LIMITS);
      refusingBadFiles(writer.root, () => writer.finish());
      this.changed.clear();
      this.host.reach('a map is autosaved');
    });
    if (reason !== undefined) this.host.log(`Autosave failed: ${reason}`);
  }

  private advance({ writer, box, chunks }: Job): void {
    this.write(writer, chunks.pop() as BlockPos, box);
    if (chunks.length === 0) refusingBadFiles(writer.root, () => writer.finish());
  }

  private write(writer: ExportWriter, chunk: BlockPos, box: Box): void {
    const { host } = this;
    const cells = host.level(OVERWORLD);
    const { min, max } = chunkNodes(chunk);
    // What the export holds beyond this world's height stays as it is.
    const part = intersectBoxes(box, {
      min: [min[0], Math.max(min[1], cells.minY), min[2]],
      max: [max[0], Math.min(max[1], cells.maxY), max[2]],
    }) as Box;
    const overrides = namesIn(host.config('groups').modgen_ignore);
    const ignored = new Set([...this.ignored, ...overrides].map(withNamespace));
    const source = { cells, registry: host.registry, ignored };
    refusingBadFiles(writer.root, () => writer.writeChunk(chunk, part, source));
  }

  private openWriter(): ExportWriter {
    const root = refusingBadFiles('', () => this.root());
    return refusingBadFiles(root, () => new ExportWriter(this.host, root, this.parts));
  }

  /** Only a trusted mod may write outside the world folder. */
  private root(): string {
    const { config, disk } = this.host;
    const isTrusted = namesIn(config('secure').trusted_mods).includes('modgen');
    return isTrusted && disk.exists(`${INSTALLED_FOLDER}/${MANIFEST_FILE}`)
      ? INSTALLED_FOLDER
      : EXPORT_FOLDER;
  }
}
