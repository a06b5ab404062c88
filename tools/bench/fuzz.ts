// Campaigns of the compiled package, in wall time, threads' start-up included.

import { execFileSync } from 'node:child_process';
import { folderWith } from '../../test/support/folders.ts';
import { buildCommand, type Figure } from './measure.ts';

export function measure(): Figure[] {
  const main = buildCommand();
  const cwd = folderWith();
  const campaign = (
    seeds: number,
    workers: number,
  ): { seconds: number; actions: number; ticks: number } => {
    const args = `fuzz --seed 7000000 --seeds ${seeds} --workers ${workers} --json`.split(' ');
    const options = { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] } as const;
    return JSON.parse(execFileSync(process.execPath, [main, ...args], options));
  };
  const SEEDS = 3000;
  const [few, one, two] = [campaign(SEEDS / 10, 1), campaign(SEEDS, 1), campaign(SEEDS, 2)];
  const longer = campaign(2 * SEEDS, 2);
  const times = (a: number, b: number): string => `${a.toFixed(1)} s; ${b.toFixed(1)} s`;
  const each = (total: number): number => Math.round(total / SEEDS);
  return [
    {
      name: 'Fuzzing, on one worker',
      value: (SEEDS * 60) / one.seconds,
      unit: 'seeds/min',
      atLeast: 1000,
      detail: `${SEEDS} seeds, of ${each(one.actions)} actions and ${each(one.ticks)} ticks on average`,
    },
    {
      name: 'Two workers against one',
      value: one.seconds / two.seconds,
      unit: 'x',
      atLeast: 1.7,
      detail: times(two.seconds, one.seconds),
    },
    {
      // What a longer campaign adds is free of start-up, and of most of the compiler's work.
      name: 'Two workers against one, past the start',
      value: SEEDS / (longer.seconds - two.seconds) / ((0.9 * SEEDS) / (one.seconds - few.seconds)),
      unit: 'x',
      detail: `${2 * SEEDS} seeds on two take ${longer.seconds.toFixed(1)} s`,
    },
    {
      name: 'Ten times the seeds',
      value: one.seconds / few.seconds,
      unit: 'x',
      atMost: 12,
      detail: times(one.seconds, few.seconds),
    },
  ];
}
