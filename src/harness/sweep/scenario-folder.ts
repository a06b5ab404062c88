import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { defineAction, type Step, step } from '../action.ts';

export const filesAreIn = defineAction({
  phrase: "the scenario's files are in {text}",
  example: 'Given the scenario\'s files are in "../builds"',
  summary: "Relative paths in later steps start there, and not at the feature file's folder.",
  setsUp: true,
  notDrawn: 'A history reads no real files.',
  run(world, folder) {
    const directory = resolve(world.settings.directory ?? '.', folder);
    world.settings = { ...world.settings, directory };
  },
});

export function namesFiles(directory: string, steps: readonly Step[]): boolean {
  const texts = steps.flatMap(({ args }) => args).filter((arg) => typeof arg === 'string');
  return texts.some((text) => text !== '' && existsSync(resolve(directory, text)));
}

/** What a feature file in `folder` begins with to find the files of `directory`, on any machine. */
export function wayTo(directory: string, folder: string): Step[] {
  const path = relative(folder, directory).replaceAll(sep, '/');
  return path === '' ? [] : [step(filesAreIn, path)];
}
