/** An engine's "no", with the reason a player would read. Any other exception is a crash. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';
}
