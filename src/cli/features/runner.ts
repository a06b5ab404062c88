import { existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import {
  type IRunConfiguration,
  type ISupportCodeLibrary,
  loadSupport,
  runCucumber,
} from '@cucumber/cucumber/api';
import type { Envelope } from '@cucumber/messages';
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
import { htmlReport, junitReport } from '../../report/run-reports.ts';
import { InputError } from '../../voxel/input-error.ts';
import { writeReport } from '../write-report.ts';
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
  return {
    sources: {
      paths: featurePaths(paths.length > 0 ? paths : [join(PACKAGE_ROOT, 'features')]),
      defaultDialect: 'en',
      names: [],
      tagExpression: tags ?? '',
      order: 'defined',
    },
    support: {
      importPaths: [fileURLToPath(entryUrl('steps/index.ts')), ...userSteps].map(literal),
    },
    runtime: {
      dryRun: false,
      failFast: false,
      filterStacktraces: true,
      parallel: 0,
      retry: 0,
      retryTagFilter: '',
      strict: true,
      worldParameters: JSON.parse(JSON.stringify({ engine, bug, seed, timeout, steps, out })),
    },
    // Cucumber needs some formatter, and this one does the least.
    formats: { stdout: 'rerun', files: {}, publish: false, options: {} },
  };
}

/** Cucumber runs nothing if a file does not parse. */
function checkSources(envelopes: readonly Envelope[]): void {
  const errors = envelopes.flatMap(({ parseError }) => parseError ?? []).slice(0, 5);
  if (errors.length > 0) {
    throw new InputError(
      errors.map(({ source, message }) => `${source.uri}: ${message}`).join('\n'),
    );
  }
  if (!envelopes.some(({ testCase }) => testCase)) throw new NoScenarios();
}

function blameTags(error: Error): never {
  const { message } = error.cause instanceof Error ? error.cause : error;
  throw /^Tag expression/.test(message) ? new InputError(`--tags: ${message}`) : error;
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
  const envelopes: Envelope[] = [];
  // Better to fail now than with a long run's results in hand.
  if (out !== undefined) mkdirSync(out, { recursive: true });
  scenarioEvents.on('end', onEnd);
  try {
    await runCucumber({ ...configuration, support }, environment, (envelope) => {
      envelopes.push(envelope);
      collect(envelope);
    }).catch(blameTags);
  } finally {
    scenarioEvents.off('end', onEnd);
  }
  checkSources(envelopes);
  if (out === undefined) return;
  writeReport(out, 'junit.xml', junitReport(envelopes));
  writeReport(out, 'report.html', await htmlReport(envelopes));
}

export class NoScenarios extends InputError {
  constructor() {
    super('no scenario matches those paths and tags');
  }
}
