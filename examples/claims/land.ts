// Who owns what. It is all in one file on the disk, which is replaced before a change takes effect.

import { createHash } from 'node:crypto';
import {
  type BlockPos,
  type Box,
  boxContains,
  type Claim,
  type Claims,
  type Columns,
  type Disk,
  intersectBoxes,
  type Level,
  Refusal,
  replaceDurably,
} from 'atelier-sim';

const FILE = 'world/claims.json';
/** Owns the columns that an operator reserves. No player can have this name. */
const SERVER = '(server)';

export type Plot = Claim & { readonly dimension: string };

const checksumOf = (plots: readonly Plot[]): string =>
  createHash('sha256').update(JSON.stringify(plots)).digest('hex');

/** A flipped bit may leave valid JSON that gives a claim to somebody else. */
function decode(bytes: Uint8Array): readonly Plot[] {
  const { plots, checksum } = JSON.parse(new TextDecoder().decode(bytes));
  if (checksum !== checksumOf(plots)) throw new Error('it does not match its checksum');
  return plots;
}

export class Land implements Claims {
  private plots: readonly Plot[];

  constructor(private readonly disk: Disk) {
    try {
      const saved = disk.read(FILE);
      this.plots = saved ? decode(saved) : [];
    } catch (error) {
      // Better no server than one on which nothing is protected.
      throw new Refusal(`${FILE} cannot be read: ${error}`, 'io');
    }
  }

  at(dimension: string, pos: BlockPos): Plot | undefined {
    return this.plots.find((plot) => plot.dimension === dimension && boxContains(plot.box, ...pos));
  }

  touching(dimension: string, box: Box): Plot[] {
    return this.plots.filter(
      (plot) => plot.dimension === dimension && intersectBoxes(plot.box, box),
    );
  }

  list({ dimension }: Level): Claim[] {
    return this.plots.filter((plot) => plot.dimension === dimension && plot.owner !== SERVER);
  }

  claim({ dimension, minY, maxY }: Level, box: Box, owner: string): void {
    if (box.min[1] < minY || box.max[1] > maxY)
      throw new Refusal('That does not fit in the world', 'out-of-bounds');
    const rival = this.touching(dimension, box).find(
      (plot) => plot.owner !== SERVER || owner !== SERVER,
    );
    if (rival) throw new Refusal(`That land belongs to ${rival.owner}`, 'conflict');
    this.save([...this.plots, { dimension, box, owner, members: [] }]);
  }

  reserve(level: Level, { minX, minZ, maxX, maxZ }: Columns): void {
    this.claim(level, { min: [minX, level.minY, minZ], max: [maxX, level.maxY, maxZ] }, SERVER);
  }

  addMember(level: Level, pos: BlockPos, by: string, member: string): void {
    this.change(level, pos, by, (plot) => [{ ...plot, members: [...plot.members, member] }]);
  }

  removeMember(level: Level, pos: BlockPos, by: string, member: string): void {
    this.change(level, pos, by, (plot) => [
      { ...plot, members: plot.members.filter((name) => name !== member) },
    ]);
  }

  giveUp(level: Level, pos: BlockPos, by: string): void {
    this.change(level, pos, by, () => []);
  }

  private change(level: Level, pos: BlockPos, by: string, into: (plot: Plot) => Plot[]): void {
    const found = this.at(level.dimension, pos);
    if (!found) throw new Refusal('Nobody has claimed that', 'not-found');
    if (found.owner !== by) throw new Refusal(`That is up to ${found.owner}`, 'not-permitted');
    this.save(this.plots.flatMap((plot) => (plot === found ? into(plot) : plot)));
  }

  private save(plots: readonly Plot[]): void {
    const text = JSON.stringify({ plots, checksum: checksumOf(plots) });
    replaceDurably(this.disk, FILE, new TextEncoder().encode(text));
    this.plots = plots;
  }
}
