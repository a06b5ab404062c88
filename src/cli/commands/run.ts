import type { Command } from 'commander';
import { positiveInteger, withOutput, withSelection, withSubject } from '../options.ts';

export function addRun(program: Command): void {
  const command = program
    .command('run', { isDefault: true })
    .description('run feature files; by default the shipped ones')
    .argument('[paths...]', 'feature files or folders')
    .option('--seed <seed>', 'the seed of every scenario that has no @seed- tag (default: 1)')
    .option('--seeds <count>', 'run with this many seeds, counting up', positiveInteger, 1);
  withOutput(withSubject(withSelection(command))).action(async (paths, options) =>
    (await import('../run.ts')).run(paths, options),
  );
}
