// Datapack loot tables, as far as a chest with no player and no luck needs them.
import * as z from 'zod';
import { withNamespace, withoutNamespace } from '../../voxel/block-state.ts';
import { at, InputError } from '../../voxel/input-error.ts';
import { type Compound, tag } from '../../voxel/tag.ts';
import { isBundleId } from '../bundle/manifest.ts';
import type { Folder } from '../folder.ts';
import { checkShape, parseJson } from '../json.ts';
import { parseCompound } from '../nbt/snbt.ts';
import { excerpt } from '../text.ts';

const DRAWS_MAX = 2_000_000;
const DEPTH_MAX = 32;

function tableSchema() {
  const amount = z.union(
    [
      z.number(),
      z.object({ value: z.number() }),
      z.object({ min: z.number(), max: z.number() }),
      z.object({ n: z.number(), p: z.number() }),
    ],
    { error: 'must be a number, or a constant, uniform or binomial one' },
  );
  const conditions = z
    .array(z.object({ condition: z.string(), chance: z.number().optional() }))
    .default([]);
  const functions = z
    .array(
      z.object({
        function: z.string(),
        conditions,
        count: amount.optional(),
        add: z.boolean().optional(),
        tag: z.string().optional(),
        id: z.string().optional(),
      }),
    )
    .default([]);
  const entry = z.object({
    type: z.string(),
    name: z.string().default(''),
    weight: z.number().min(0).default(1),
    conditions,
    functions,
  });
  const pool = z.object({ rolls: amount, entries: z.array(entry), conditions, functions });
  return z.object({ pools: z.array(pool).default([]), functions });
}

type Table = z.infer<ReturnType<typeof tableSchema>>;
type Pool = Table['pools'][number];

export interface Stack {
  readonly id: string;
  readonly count: number;
  readonly tag?: Compound;
}

function ownPool(min: number, max: number, items: Record<string, number>): object {
  const entries = Object.entries(items).map(([name, most]) => ({
    type: 'item',
    name,
    functions: [{ function: 'set_count', count: { min: 1, max: most } }],
  }));
  return { rolls: { min, max }, entries };
}

/** Our own tables under the game's names. They are not the game's contents or odds. */
function ownTable(id: string): object | undefined {
  const pools = new Map([
    [
      'chests/simple_dungeon',
      ownPool(4, 7, { bone: 6, string: 5, bread: 2, iron_ingot: 3, saddle: 1 }),
    ],
    ['chests/abandoned_mineshaft', ownPool(3, 6, { rail: 9, torch: 12, coal: 6, gold_ingot: 2 })],
    ['chests/village_blacksmith', ownPool(3, 5, { iron_ingot: 4, apple: 3, obsidian: 4 })],
    ['chests/spawn_bonus_chest', ownPool(3, 5, { stick: 8, oak_log: 4, apple: 2, stone_axe: 1 })],
  ]);
  const pool = pools.get(withoutNamespace(id));
  return id === 'minecraft:empty' ? {} : pool && { pools: [pool] };
}

/** Rolls the loot of one structure. */
export class LootRoller {
  /** Where the result differs from what the game would roll. */
  readonly notes = new Set<string>();
  private readonly tables = new Map<string, Table>();
  private readonly datapack: Folder | undefined;
  private readonly random: () => number;
  private draws = 0;

  constructor(random: () => number, datapack?: Folder) {
    this.random = random;
    this.datapack = datapack;
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return Math.floor(this.draw() * bound);
  }

  roll(name: string, depth = 0): Stack[] {
    const id = withNamespace(name);
    if (depth > DEPTH_MAX) throw new InputError(`loot table ${id} includes itself`);
    const { pools, functions } = this.table(id);
    return this.apply(
      functions,
      pools.flatMap((pool) => this.rollPool(pool, depth)),
    );
  }

  private draw(): number {
    if (++this.draws > DRAWS_MAX) throw new InputError('its loot takes over 2,000,000 draws');
    return this.random();
  }

  private table(id: string): Table {
    const table =
      this.tables.get(id) ??
      at(`loot table ${excerpt(id)}`, () => checkShape(this.load(id), tableSchema(), true));
    this.tables.set(id, table);
    return table;
  }

  private load(id: string): unknown {
    if (!isBundleId(id)) throw new InputError('not a valid name');
    const [namespace, path] = id.split(':');
    for (const folder of ['loot_tables', 'loot_table']) {
      const bytes = this.datapack?.read(`data/${namespace}/${folder}/${path}.json`);
      if (bytes) return parseJson(bytes);
    }
    const own = ownTable(id);
    if (!own) throw new InputError('not found; give the datapack that holds it with --loot');
    if (id !== 'minecraft:empty')
      this.notes.add(`${id} was rolled from a stand-in table; give the real one with --loot`);
    return own;
  }

  private amount(amount: Pool['rolls']): number {
    if (typeof amount === 'number') return Math.round(amount);
    if ('value' in amount) return Math.round(amount.value);
    if ('min' in amount)
      return Math.round(amount.min) + this.below(Math.round(amount.max - amount.min) + 1);
    let hits = 0;
    for (let trial = 0; trial < amount.n; trial++) if (this.draw() < amount.p) hits++;
    return hits;
  }

  private holds(conditions: Pool['conditions']): boolean {
    const drawn = this.draw();
    return conditions.every(({ condition, chance = 0 }, index) => {
      if (withoutNamespace(condition) === 'random_chance')
        return (index ? this.draw() : drawn) < chance;
      throw new InputError(`the loot condition ${excerpt(condition)} is not supported`);
    });
  }

  private rollPool(pool: Pool, depth: number): Stack[] {
    const stacks: Stack[] = [];
    if (!this.holds(pool.conditions)) return stacks;
    for (let left = this.amount(pool.rolls); left > 0; left--) {
      const entries = pool.entries.filter(({ conditions }) => this.holds(conditions));
      let pick = this.draw() * entries.reduce((sum, { weight }) => sum + weight, 0);
      const entry = entries.find(({ weight }) => {
        pick -= weight;
        return pick < 0;
      });
      for (const stack of entry ? this.apply(entry.functions, this.expand(entry, depth)) : [])
        stacks.push(stack);
    }
    return this.apply(pool.functions, stacks);
  }

  private expand({ type, name }: Pool['entries'][number], depth: number): Stack[] {
    const kind = withoutNamespace(type);
    if (kind === 'empty') return [];
    if (kind === 'item') return [{ id: withNamespace(name), count: 1 }];
    if (kind === 'loot_table') return this.roll(name, depth + 1);
    throw new InputError(`the loot entry type ${excerpt(type)} is not supported`);
  }

  private apply(functions: Pool['functions'], stacks: Stack[]): Stack[] {
    return stacks.map((first) =>
      functions.reduce((stack, step) => this.modify(stack, step), first),
    );
  }

  private modify(stack: Stack, step: Pool['functions'][number]): Stack {
    if (!this.holds(step.conditions)) return stack;
    const name = withoutNamespace(step.function);
    if (name === 'set_count') {
      return { ...stack, count: this.amount(step.count ?? 1) + (step.add ? stack.count : 0) };
    }
    if (name === 'set_nbt')
      return { ...stack, tag: { ...stack.tag, ...parseCompound(step.tag ?? '{}') } };
    if (name === 'set_potion')
      return { ...stack, tag: { ...stack.tag, Potion: tag('string', step.id ?? '') } };
    this.notes.add(`the loot function ${excerpt(name)} was not applied`);
    return stack;
  }
}
