import type { Command } from 'commander';

export function addSweep(_program: Command): void {}
