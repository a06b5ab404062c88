import type { Command } from 'commander';
import { positiveInteger, withOutput, withSelection, withSubject, workers } from '../options.ts';
import { tuneFor } from '../v8-flags.ts';

function secondFaults(text: string): number {
  if (text === 'all') return Number.POSITIVE_INFINITY;
  return text === '0' ? 0 : positiveInteger(text);
}

export function addSweep(program: Command): void {
  const command = program
    .command('sweep')
    .description('rerun scenarios, once for every disk operation and every way it can fail')
    .argument('[paths...]', 'feature files or folders (default: the shipped ones tagged @sweep)')
    .option('--seed <seed>', 'the seed of every scenario that has no @seed- tag (default: 1)')
    .option(
      '--second-faults <count|all>',
      'how many faults during recovery to try after each first fault',
      secondFaults,
      1,
    )
    .option('--replay-all', 'play every point, even one that leaves the same state as another')
    .addOption(workers());
  withOutput(withSubject(withSelection(command))).action(async (paths, options) => {
    tuneFor('histories');
    await (await import('../features/sweep.ts')).sweep(paths, options);
  });
}
