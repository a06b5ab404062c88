// Stryker wraps every expression in two calls, which makes the engines' cell loops many times
// slower. The same questions are put inline here, as a comparison and a count.

export class Switchboard {
  /** The mutant that is switched on, or -1. */
  active = -1;
  /** How often its code has run, and how often it may before that counts as an endless loop. */
  runs = 0;
  runsMax = 0;
  /** By mutant: how often the code that it would replace has run. */
  readonly reached = new Float64Array(2 ** 15);

  switchOn(mutant: number, runsMax = Infinity): void {
    Object.assign(this, { active: mutant, runs: 0, runsMax });
  }

  noteRun(): true {
    if (++this.runs > this.runsMax) throw new Error('hang: the mutant keeps running');
    return true;
  }

  /** The counts since the last call. */
  takeCoverage(): Record<string, number> {
    const counts: Record<string, number> = {};
    this.reached.forEach((count, mutant) => {
      if (count > 0) counts[mutant] = count;
    });
    this.reached.fill(0);
    return counts;
  }
}

/** Makes instrumented code ask a variable called `switchboard`. A bundler numbers the helpers. */
export function rewire(code: string): string {
  const count = (ids: string): string =>
    JSON.parse(`[${ids}]`)
      .map((id: string) => `switchboard.reached[${id}]++`)
      .join(', ');
  const rewired = code
    .replace(/stryMutAct_\w+\("(\d+)"\)/g, '(switchboard.active === $1 && switchboard.noteRun())')
    .replace(/stryCov_\w+\(("[\d", ]+)\)/g, (_, ids) => `(${count(ids)})`);
  if (rewired === code) throw new Error("The code holds none of Stryker's switches");
  return rewired;
}
