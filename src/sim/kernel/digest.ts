/** A running 64-bit hash. It tells two histories apart; it is not meant to resist forgery. */
export class Digest {
  private readonly lanes = Int32Array.of(0x243f6a88, 0x13198a2e);

  add(value: number): void {
    const lanes = this.lanes;
    const low = Math.imul(lanes[0] ^ value, 0x9e3779b1);
    lanes[0] = low ^ (low >>> 15);
    const high = Math.imul(lanes[1] + low, 0x85ebca6b);
    lanes[1] = high ^ (high >>> 13);
  }

  addText(text: string): void {
    this.add(text.length);
    for (let i = 0; i < text.length; i++) this.add(text.charCodeAt(i));
  }

  toString(): string {
    return Array.from(this.lanes, (lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
  }
}
