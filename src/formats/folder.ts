/** A folder to read from. Paths are relative and use `/`. */
export interface Folder {
  /** Undefined if there is no such file. */
  read(path: string): Uint8Array | undefined;
  /** The sorted names in a subfolder, or in the folder itself for ''. None if it is absent. */
  list(path: string): string[];
}
