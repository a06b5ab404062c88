import { existsSync } from 'node:fs';
import { join } from 'node:path';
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
import {
  type RunParameters,
  type ScenarioWorld,
  scenarioEvents,
} from '../../steps/scenario-world.ts';
import { entryUrl, PACKAGE_ROOT } from '../harness/package-root.ts';
import { loadSubject } from '../harness/subject.ts';
import { allowUserModules } from '../harness/user-modules.ts';
import { collectResults, type ScenarioResult } from '../report/results.ts';
import { InputError } from '../voxel/input-error.ts';

export interface Selection extends RunParameters {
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

async function configure(selection: Selection, format: string[][]): Promise<IRunConfiguration> {
  const { paths, tags, engine, bug, seed, timeout, steps = [] } = selection;
  for (const path of [...paths, ...steps]) {
    if (!existsSync(path.replace(/(:\d+)+$/, ''))) throw new InputError(`${path}: no such file`);
  }
  const userSteps = [...steps, ...(paths.length > 0 ? globSync(PROJECT_STEPS).sort() : [])];
  if (userSteps.length > 0) await allowUserModules();
  const provided = {
    paths: paths.length > 0 ? [...paths] : [join(PACKAGE_ROOT, 'features')],
    tags,
    import: [fileURLToPath(entryUrl('steps/index.ts')), ...userSteps],
    format: [['summary'], ...format] as [string, string?][],
    worldParameters: JSON.parse(JSON.stringify({ engine, bug, seed, timeout, steps })),
  };
  return (await loadConfiguration({ file: false, provided })).runConfiguration;
}

/** Runs features through Cucumber. With `out`, it writes the JUnit and HTML reports there. */
export async function runFeatures(
  selection: Selection,
  listener: Listener,
  out?: string,
): Promise<void> {
  await loadSubject(selection);
  const reports =
    out === undefined
      ? []
      : [
          ['junit', join(out, 'junit.xml')],
          ['html', join(out, 'report.html')],
        ];
  const configuration = await configure(selection, reports);
  const environment = { stdout: discard(), stderr: discard() };
  support ??= await loadSupport(configuration, environment).catch((error: Error) => {
    throw new InputError(`the steps cannot be loaded: ${error.message}`);
  });

  let ended: ScenarioWorld;
  let count = 0;
  const onEnd = (world: ScenarioWorld): void => {
    ended = world;
  };
  const collect = collectResults((result) => {
    count++;
    listener(result, ended);
  });
  scenarioEvents.on('end', onEnd);
  try {
    await runCucumber({ ...configuration, support }, environment, collect);
  } finally {
    scenarioEvents.off('end', onEnd);
  }
  if (count > 0) return;
  const { errors } = await loadSources(configuration.sources, environment);
  if (errors.length > 0) {
    throw new InputError(errors.map(({ uri, message }) => `${uri}: ${message}`).join('\n'));
  }
  throw new NoScenarios();
}

export class NoScenarios extends InputError {
  constructor() {
    super('no scenario matches those paths and tags');
  }
}
