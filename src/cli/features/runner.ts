import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import {
  type IRunConfiguration,
  type ISupportCodeLibrary,
  loadConfiguration,
  loadSources,
  loadSupport,
  runCucumber,
} from '@cucumber/cucumber/api';
import { globSync } from 'tinyglobby';
import { nearestExample } from '../../../steps/language.ts';
import {
  type RunParameters,
  type ScenarioWorld,
  scenarioEvents,
} from '../../../steps/scenario-world.ts';
import { entryUrl, PACKAGE_ROOT } from '../../harness/package-root.ts';
import { loadSubject } from '../../harness/subject.ts';
import { allowUserModules } from '../../harness/user-modules.ts';
import { collectResults, type ScenarioResult } from '../../report/results.ts';
import { InputError } from '../../voxel/input-error.ts';
import { featurePaths, literal } from './paths.ts';

export interface Selection extends Omit<RunParameters, 'out'> {
  /** Files or folders, with `:line` if wanted. None means the shipped features. */
  readonly paths: readonly string[];
  readonly tags?: string;
}

export type Listener = (result: ScenarioResult, world: ScenarioWorld) => void;

/** A project's own steps are found without being named. */
const PROJECT_STEPS = 'features/**/*.steps.{ts,mts,js,mjs}';

/** Cucumber keeps its steps in module state, so a process loads them once. */
let support: ISupportCodeLibrary | undefined;

function discard(): Writable {
  return new Writable({ write: (_chunk, _encoding, done) => done() });
}

async function configure(
  selection: Selection,
  out: string | undefined,
): Promise<IRunConfiguration> {
  const { paths, tags, engine, bug, seed, timeout, steps = [] } = selection;
  const absent = steps.find((path) => !existsSync(path));
  if (absent) throw new InputError(`${absent}: no such file`);
  const userSteps = [...steps, ...(paths.length > 0 ? globSync(PROJECT_STEPS).sort() : [])];
  if (userSteps.length > 0) await allowUserModules();
  const reports =
    out === undefined
      ? []
      : [
          ['junit', join(out, 'junit.xml')],
          ['html', join(out, 'report.html')],
        ];
  const provided = {
    paths: featurePaths(paths.length > 0 ? paths : [join(PACKAGE_ROOT, 'features')]),
    tags,
    import: [fileURLToPath(entryUrl('steps/index.ts')), ...userSteps].map(literal),
    format: [['summary'], ...reports] as [string, string?][],
    worldParameters: JSON.parse(JSON.stringify({ engine, bug, seed, timeout, steps, out })),
  };
  return (await loadConfiguration({ file: false, provided })).runConfiguration;
}

/** Before the run, so that a mistake leaves the last reports as they were. */
async function checkSources({ sources }: IRunConfiguration): Promise<void> {
  const { plan, errors } = await loadSources(sources).catch((error: Error) => {
    const { message } = error.cause instanceof Error ? error.cause : error;
    throw /^Tag expression/.test(message) ? new InputError(`--tags: ${message}`) : error;
  });
  if (errors.length > 0) {
    throw new InputError(
      errors
        .slice(0, 5)
        .map(({ uri, message }) => `${uri}: ${message}`)
        .join('\n'),
    );
  }
  if (plan.length === 0) throw new NoScenarios();
}

/** Runs features through Cucumber. With `out`, it writes the JUnit and HTML reports there. */
export async function runFeatures(
  selection: Selection,
  listener: Listener,
  out?: string,
): Promise<void> {
  await loadSubject(selection);
  const configuration = await configure(selection, out);
  const environment = { stdout: discard(), stderr: discard() };
  await checkSources(configuration);
  support ??= await loadSupport(configuration, environment).catch((error: Error) => {
    const files = [...(selection.steps ?? []), ...globSync(PROJECT_STEPS)];
    const culprit = files.find((file) => error.stack?.includes(basename(file)));
    throw new InputError(`${culprit ?? 'the steps'} cannot be loaded: ${error.message}`);
  });

  let ended: ScenarioWorld;
  const onEnd = (world: ScenarioWorld): void => {
    ended = world;
  };
  const collect = collectResults(nearestExample, (result) => {
    listener(result, ended);
  });
  scenarioEvents.on('end', onEnd);
  try {
    await runCucumber({ ...configuration, support }, environment, collect);
  } finally {
    scenarioEvents.off('end', onEnd);
  }
}

export class NoScenarios extends InputError {
  constructor() {
    super('no scenario matches those paths and tags');
  }
}
