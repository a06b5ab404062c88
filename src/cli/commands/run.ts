import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { closest } from 'fastest-levenshtein';
import { InputError } from '../../voxel/input-error.ts';
import { positiveInteger, withOutput, withSelection, withSubject, workers } from '../options.ts';

export function addRun(program: Command): void {
  const command = program
    .command('run', { isDefault: true })
    .description('run feature files; by default the shipped ones')
    .argument('[paths...]', 'feature files or folders')
    .option('--seed <seed>', 'the seed of every scenario that has no @seed- tag (default: 1)')
    .option('--seeds <count>', 'run with this many seeds, counting up', positiveInteger, 1)
    .addOption(workers());
  withOutput(withSubject(withSelection(command))).action(async (paths: string[], options) => {
    // With `run` as the default, a misspelt command would be taken for a path.
    if (/^[a-z]+$/i.test(paths[0] ?? '') && !existsSync(paths[0])) {
      const nearest = closest(
        paths[0],
        program.commands.map((other) => other.name()),
      );
      throw new InputError(`${paths[0]} is no file and no command; did you mean "${nearest}"?`);
    }
    await (await import('../features/run.ts')).run(paths, options);
  });
}
