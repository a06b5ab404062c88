/** What an engine's client half sees of the client that it runs on. */
export interface ClientHost {
  readonly name: string;
}

export interface ClientEngine {
  onDisconnect?(): void;
}
