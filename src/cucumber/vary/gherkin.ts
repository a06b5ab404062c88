import { printDocString, printLine, printTable } from '../../harness/print.ts';
import { wayTo } from '../../harness/sweep/scenario-folder.ts';
import { Move } from '../../harness/vary/move.ts';
import {
  DIMENSION_NAMES,
  describeVariation,
  type Variation,
} from '../../harness/vary/variation.ts';
import { formatState } from '../../voxel/block-state.ts';
import { type Line, moveLine } from './lines.ts';
import type { Survey } from './survey.ts';

export interface Original extends Survey {
  readonly name: string;
  readonly location: string;
  readonly seed: string;
}

function preludeOf({ directory }: Original, { dimension }: Variation, folder?: string): Line[] {
  const texts = [
    ...(directory && folder ? wayTo(directory, folder).map((step) => printLine(step)) : []),
    ...(dimension in DIMENSION_NAMES ? [`the scene is the ${DIMENSION_NAMES[dimension]}`] : []),
  ];
  return texts.map((text) => ({ keyword: 'Given', text }));
}

function printUnder({ under }: Line): string[] {
  if (under === undefined) return [];
  return typeof under === 'string' ? printDocString(under) : printTable(under);
}

/**
 * The varied scenario, to stand in a feature in `folder`, or else beside the original. Its first
 * line has its tags, and its second its name.
 */
export function printVaried(original: Original, variation: Variation, folder?: string): string[] {
  const move = new Move(variation, (state) => original.defaults[formatState(state)]);
  const lines = [
    ...preludeOf(original, variation, folder),
    ...original.lines.map((line) => moveLine(move, line)),
  ];
  const tags = original.tags.filter((tag) => !tag.startsWith('@seed-'));
  return [
    `  ${[...new Set(tags), `@seed-${original.seed}`].join(' ')}`,
    `  Scenario: ${original.name.replace(/\s+/g, ' ')} (${describeVariation(variation)})`,
    ...lines.flatMap((line, index) => [
      `    ${line.keyword === lines[index - 1]?.keyword ? 'And' : line.keyword} ${line.text}`,
      ...printUnder(line).map((row) => `      ${row}`),
    ]),
  ];
}
