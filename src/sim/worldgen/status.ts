/** A chunk's statuses, in the game's order. Inside the pipeline a status is its index here. */
export const CHUNK_STATUSES = [
  'empty',
  'structure_starts',
  'structure_references',
  'biomes',
  'noise',
  'surface',
  'carvers',
  'features',
  'initialize_light',
  'light',
  'spawn',
  'full',
] as const;

export type ChunkStatus = (typeof CHUNK_STATUSES)[number];

export const EMPTY = 0;
export const STARTS = 1;
export const REFERENCES = 2;
const BIOMES = 3;
export const NOISE = 4;
export const SURFACE = 5;
export const CARVERS = 6;
export const FEATURES = 7;
const INITIALIZE_LIGHT = 8;
export const LIGHT = 9;
export const SPAWN = 10;
export const FULL = 11;

/** From references to features, a status needs the starts of every chunk this near. */
export const START_RADIUS = 8;

/** How far from a full chunk its unfinished neighbours reach. */
export const UNFINISHED_RADIUS = 11;

/** By status: what else ring 1, and then ring 2, must have reached. */
export const RING_NEEDS: readonly (readonly number[])[] = [
  [],
  [],
  [],
  [],
  [BIOMES],
  [BIOMES],
  [BIOMES],
  [CARVERS, BIOMES],
  [],
  [INITIALIZE_LIGHT],
  [],
];
