/** The `editor` capability. */
export interface Editor {
  readonly block: string;
}
