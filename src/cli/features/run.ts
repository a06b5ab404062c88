import { IdleSteps } from '../../harness/core/idle-steps.ts';
import { DEFAULT_SEED } from '../../harness/create-world.ts';
import { checkSeed, nthSeed, seedForJson } from '../../harness/seeds.ts';
import { Digest } from '../../sim/kernel/digest.ts';
import { conclude, type OutputOptions } from '../options.ts';
import { runFeatures, type Selection } from './runner.ts';

export interface RunOptions extends Omit<Selection, 'paths'>, OutputOptions {
  readonly seed?: string;
  readonly seeds: number;
}

interface Failed {
  readonly name: string;
  readonly location: string;
  readonly seed: string | number;
  readonly step?: string;
  readonly message: string;
  readonly viewer?: string;
}

function describeFailure({ name, location, step, message, viewer }: Failed): string {
  const where = step === undefined ? 'at its end' : step;
  const text = viewer ? `${message}\n  viewer:     ${viewer}` : message;
  return `FAILED ${name} (${location})\n  ${where}\n${text.replace(/^/gm, '    ')}\n`;
}

export async function run(paths: string[], options: RunOptions): Promise<void> {
  const seed = checkSeed(options.seed ?? DEFAULT_SEED);
  const digest = new Digest();
  const failures: Failed[] = [];
  const skips = new Map<string, { name: string; location: string; needs?: string }>();
  const notes = new Set<string>();
  let [passed, skipped] = [0, 0];
  for (let index = 0; index < options.seeds; index++) {
    // The reports are those of the first seed that fails, or else of the last.
    const out = failures.length === 0 ? options.out : undefined;
    const selection = { ...options, paths, seed: nthSeed(seed, index) };
    await runFeatures(
      selection,
      ({ name, status, step, message = '' }, world) => {
        const { location } = world;
        digest.addText(`${status} ${world.options.seed} ${world.digest}`);
        const idle = status === 'passed' && paths.length > 0 ? world.part(IdleSteps).notes() : [];
        for (const note of idle) notes.add(`${location}: ${note}`);
        if (status === 'passed') passed++;
        else if (status === 'skipped') {
          skipped++;
          skips.set(location, { name, location, needs: world.missing });
        } else {
          const { repeatCommand } = world;
          const repeat = message.includes(repeatCommand) ? '' : `\n  repeat:     ${repeatCommand}`;
          const own = seedForJson(world.options.seed);
          failures.push({
            name,
            location,
            seed: own,
            step,
            message: message + repeat,
            viewer: world.viewer,
          });
        }
        if (process.stderr.isTTY)
          process.stderr.write({ passed: '.', skipped: '-', failed: 'F' }[status]);
      },
      out,
    );
  }
  if (process.stderr.isTTY) process.stderr.write('\n');

  const failed = failures.length;
  const text = [
    ...failures.map(describeFailure),
    ...[...skips.values()].map(
      ({ name, needs }) => `skipped: ${name}${needs ? ` (needs ${needs})` : ''}`,
    ),
    ...[...notes].map((note) => `note: ${note}`),
    `seed ${seed}, digest ${digest}, reports in ${options.out}`,
    `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`,
  ];
  const counts = { passed, failed, skipped, seed: seedForJson(seed), seeds: options.seeds };
  const json = {
    ...counts,
    digest: digest.toString(),
    failures,
    skips: [...skips.values()],
    notes: [...notes],
  };
  conclude(options, failed === 0, json, text.join('\n'));
}
