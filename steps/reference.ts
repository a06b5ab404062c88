// The step language as `steps` prints it, and as docs/steps.md holds it.

import type { Check } from '../src/harness/action.ts';
import { blueprintArea } from '../src/harness/blueprint/area.ts';
import { coreArea } from '../src/harness/core/area.ts';
import { editorArea } from '../src/harness/editor/area.ts';
import { faultsArea } from '../src/harness/faults/area.ts';
import { filesArea } from '../src/harness/files/area.ts';
import { mechanicsArea } from '../src/harness/mechanics/area.ts';
import { mobsArea } from '../src/harness/mobs/area.ts';
import { modgenArea } from '../src/harness/modgen/area.ts';
import { playersArea } from '../src/harness/players/area.ts';
import { protectionArea } from '../src/harness/protection/area.ts';
import { worldgenArea } from '../src/harness/worldgen/area.ts';
import { blockChecks } from './blocks.ts';
import { blueprintChecks } from './blueprints.ts';
import { diskChecks } from './disk.ts';
import { entityChecks } from './entities.ts';
import { fileChecks } from './files.ts';
import { jobChecks } from './jobs.ts';
import { landmarkChecks } from './landmarks.ts';
import { modgenChecks } from './modgen.ts';
import { playerChecks } from './players.ts';
import { protectionChecks } from './protection.ts';
import { serverChecks } from './server.ts';

export interface Topic {
  readonly title: string;
  readonly steps: readonly Check[];
}

const TOPICS: readonly Topic[] = [
  { title: 'World and server', steps: [...coreArea.actions, ...blockChecks, ...serverChecks] },
  { title: 'Bundles and jobs', steps: [...editorArea.actions, ...jobChecks] },
  { title: 'Your files', steps: [...filesArea.actions, ...fileChecks] },
  { title: 'The disk', steps: [...faultsArea.actions, ...diskChecks] },
  { title: 'Players', steps: [...playersArea.actions, ...playerChecks] },
  { title: 'Protection', steps: [...protectionArea.actions, ...protectionChecks] },
  { title: 'Mechanics', steps: mechanicsArea.actions },
  { title: 'Entities', steps: [...mobsArea.actions, ...entityChecks] },
  { title: 'Generation and landmarks', steps: [...worldgenArea.actions, ...landmarkChecks] },
  { title: 'Blueprints', steps: [...blueprintArea.actions, ...blueprintChecks] },
  { title: 'modgen', steps: [...modgenArea.actions, ...modgenChecks] },
];

/** The steps in which each of the words appears. */
export function findSteps(words: readonly string[]): Topic[] {
  return TOPICS.map(({ title, steps }) => ({
    title,
    steps: steps.filter(({ phrase, summary }) => {
      const text = `${title} ${phrase} ${summary}`.toLowerCase();
      return words.every((word) => text.includes(word.toLowerCase()));
    }),
  })).filter(({ steps }) => steps.length > 0);
}

function remark({ summary, needs }: Check): string {
  return needs ? `${summary} Needs \`${needs}\`.` : summary;
}

export function stepsAsText(topics: readonly Topic[]): string {
  const entry = (step: Check): string =>
    `${step.phrase}\n${`${remark(step)}\n${step.example}`.replace(/^/gm, '    ')}`;
  return topics
    .map(({ title, steps }) => `== ${title} ==\n\n${steps.map(entry).join('\n\n')}`)
    .join('\n\n');
}

export function stepsAsMarkdown(topics: readonly Topic[]): string {
  const entry = (step: Check): string =>
    `**\`${step.phrase}\`**\\\n${remark(step)}\n\n\`\`\`text\n${step.example}\n\`\`\``;
  return [
    '# Step reference',
    'This page is the output of `steps --markdown`. [Writing scenarios](scenarios.md) explains the parameters.',
    ...topics.flatMap(({ title, steps }) => [`## ${title}`, ...steps.map(entry)]),
  ].join('\n\n');
}
