/** A block state by name, as files hold it. It need not exist in any registry. */
export interface BlockState {
  /** With its namespace: `minecraft:oak_stairs`. */
  readonly name: string;
  readonly properties: Readonly<Record<string, string>>;
}

/** A state's number in a registry. Vanilla states have the game's own numbers. */
export type StateId = number;

export const AIR: StateId = 0;

/** Minecraft Java 1.20.1. */
export const DATA_VERSION = 3465;

/** Anything that cells can be read from: a level, a client's copy, a region under generation. */
export interface BlockView {
  getBlock(x: number, y: number, z: number): StateId;
}

export function withNamespace(name: string): string {
  return name.includes(':') ? name : `minecraft:${name}`;
}

export function withoutNamespace(name: string): string {
  return name.startsWith('minecraft:') ? name.slice('minecraft:'.length) : name;
}

/** `oak_stairs[facing=west]`, with sorted properties, so that equal states read alike. */
export function formatState({ name, properties }: BlockState): string {
  const pairs = Object.keys(properties)
    .sort()
    .map((key) => `${key}=${properties[key]}`);
  return withoutNamespace(name) + (pairs.length > 0 ? `[${pairs.join(',')}]` : '');
}
