import { encodeText } from '../../formats/text.ts';
import { type Disk, makeDirectoryDurably, replaceDurably, WORLD_FOLDER } from '../../port/disk.ts';
import { Refusal } from '../../port/refusal.ts';
import { type BlockPos, formatPos } from '../../voxel/pos.ts';
import { whyRefused } from './files.ts';

const FOLDER = `${WORLD_FOLDER}/mod_storage`;
const UID_FILE = `${FOLDER}/modgen_uid`;
const TIMES_FILE = `${FOLDER}/modgen_times`;

/** `x,y,z=mtime;`. A record that a crash has torn lacks its end, and the next starts a new line. */
const RECORD = /^(-?\d+,-?\d+,-?\d+)=(\d+);/gm;

/**
 * What a world remembers of its map. The game generates 16 columns square at a time, so a time is
 * kept for each slice: a chunk's x, a map chunk's y, and a chunk's z.
 */
export class ModStorage {
  private readonly times = new Map<string, number>();
  private unsaved = '';

  /** Refuses a map other than the one that the world was first started with. */
  constructor(
    private readonly disk: Disk,
    uid: string,
  ) {
    const known = disk.read(UID_FILE);
    if (!known) {
      makeDirectoryDurably(disk, FOLDER);
      replaceDurably(disk, TIMES_FILE, encodeText(''));
      replaceDurably(disk, UID_FILE, encodeText(uid));
    } else if (Buffer.from(known).toString() !== uid) {
      throw new Refusal(
        `${UID_FILE} says this world is from map ${Buffer.from(known)}, not from map ${uid}`,
      );
    }
    const records = Buffer.from(disk.read(TIMES_FILE) ?? []).toString();
    for (const [, slice, mtime] of records.matchAll(RECORD)) this.times.set(slice, Number(mtime));
  }

  /** Undefined for land that was generated before the map covered it. */
  timeOf(slice: BlockPos): number | undefined {
    return this.times.get(formatPos(slice));
  }

  record(slice: BlockPos, mtime: number): void {
    this.times.set(formatPos(slice), mtime);
    this.unsaved += `\n${formatPos(slice)}=${mtime};`;
    this.save();
  }

  /** If the disk fails, the records wait for the next call. */
  save(): void {
    if (this.unsaved === '') return;
    whyRefused(() => {
      this.disk.append(TIMES_FILE, encodeText(this.unsaved));
      this.disk.sync(TIMES_FILE);
      this.unsaved = '';
    });
  }
}
