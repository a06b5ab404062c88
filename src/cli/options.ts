import { type Command, InvalidArgumentError, Option } from 'commander';
import type { SubjectNames } from '../cucumber/subject.ts';

export interface SubjectOptions extends SubjectNames {
  readonly timeout?: number;
}

export interface OutputOptions {
  readonly json?: boolean;
  readonly out: string;
}

export function positiveInteger(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1.');
}

export function workers(): Option {
  const threads = (text: string): number => {
    if (positiveInteger(text) <= 256) return Number(text);
    throw new InvalidArgumentError('It is at most 256.');
  };
  return new Option('--workers <count>', 'threads to use (default: one for each core)').argParser(
    threads,
  );
}

export function withProject(command: Command): Command {
  return command
    .option('--config <file>', 'your engine, kits and waivers (default: atelier-sim.config.ts)')
    .option(
      '--steps <module>',
      'load one more kit; may be repeated',
      (path, all: string[] = []) => [...all, path],
    );
}

export function gameOption(): Option {
  return new Option('--game <version>', 'the release of Minecraft to simulate (default: 1.20.1)');
}

export function withSubject(command: Command): Command {
  return withProject(command)
    .addOption(gameOption())
    .option('--engine <module>', 'test this engine in place of the reference engine')
    .option('--bug <name>', 'plant one of the bugs that `bugs` lists')
    .option(
      '--timeout <seconds>',
      'when an engine counts as hung (default: 30; for a seed, 10, or 60 in Java)',
      positiveInteger,
    );
}

export function withOutput(command: Command): Command {
  return command
    .option('--json', 'print the result as JSON')
    .option('--out <folder>', 'where reports are written', 'reports');
}

export function withSelection(command: Command): Command {
  return command.option(
    '--tags <expression>',
    'only scenarios with these tags, such as "@ROT-1 or @ROT-2"',
  );
}

/** Prints a command's result to stdout, and sets the exit code. */
export function conclude(
  options: { json?: boolean },
  ok: boolean,
  json: object,
  text: string,
): void {
  console.log(options.json ? JSON.stringify(json, undefined, 2) : text);
  process.exitCode = ok ? 0 : 1;
}
