// Registers the step language with Cucumber.

import {
  After,
  Before,
  type DataTable,
  defineParameterType,
  defineStep,
  setWorldConstructor,
} from '@cucumber/cucumber';
import type { Check } from '../src/harness/action.ts';
import { AREAS } from '../src/harness/areas.ts';
import { Failure, MissingCapability } from '../src/harness/failure.ts';
import { PARAMETERS, parameterNamed } from '../src/harness/parameters.ts';
import { withWatchdog } from '../src/harness/watchdog.ts';
import { InputError } from '../src/voxel/input-error.ts';
import { CHECKS } from './checks.ts';
import { ScenarioWorld, scenarioEvents } from './scenario-world.ts';

const NEEDS_TAG = '@needs-';
const typeNames = new Map<string, string>();

/** Defines a parameter with Cucumber, once, under a name that it allows. */
function typeName(name: string): string {
  let safe = typeNames.get(name);
  if (safe === undefined) {
    safe = name.replaceAll('|', ' or ');
    typeNames.set(name, safe);
    const { regexp, parse } = parameterNamed(name);
    defineParameterType({
      name: safe,
      regexp,
      useForSnippets: ['pos', 'text', 'count'].includes(name),
      transformer: (text?: string) => readably(() => parse(text ?? '')),
    });
  }
  return safe;
}

/** A user's mistake or a failed check is told in words, without our stack. */
function readably<T>(run: () => T, advice = ''): T {
  try {
    return run();
  } catch (error) {
    if (error instanceof Failure || error instanceof InputError) {
      throw Object.assign(new Error(error.message + advice), { name: error.name, stack: '' });
    }
    throw error;
  }
}

function guarded(world: ScenarioWorld, run: () => void): 'skipped' | undefined {
  return readably(() => {
    try {
      withWatchdog(world, run, world.parameters.timeout);
      return undefined;
    } catch (error) {
      if (error instanceof MissingCapability) {
        world.missing = error.capability;
        return 'skipped';
      }
      world.error = error;
      throw error;
    }
  }, `\n  repeat:     ${world.repeatCommand}`);
}

function readAttachment({ attachment }: Check, given: unknown): unknown {
  if (attachment?.kind === 'table' && typeof given === 'object') {
    return attachment.parse((given as DataTable).raw());
  }
  if (attachment?.kind === 'doc string' && typeof given === 'string')
    return attachment.parse(given);
  throw new InputError(`this step needs a ${attachment?.kind} under it`);
}

function register(definition: Check, run: (world: ScenarioWorld, args: unknown[]) => void): void {
  let arity = definition.attachment ? 1 : 0;
  const expression = definition.phrase.replace(/\{([^}]+)\}/g, (_match, name: string) => {
    arity++;
    return `{${typeName(name)}}`;
  });
  function code(this: ScenarioWorld, ...given: unknown[]): 'skipped' | undefined {
    return guarded(this, () => {
      const args = given.slice(0, arity);
      if (definition.attachment) args[arity - 1] = readAttachment(definition, args[arity - 1]);
      run(this, args);
    });
  }
  // Cucumber tells from a function's length whether it takes a table or a callback.
  defineStep(expression, { timeout: -1 }, Object.defineProperty(code, 'length', { value: arity }));
}

setWorldConstructor(ScenarioWorld);
for (const name of Object.keys(PARAMETERS)) typeName(name);

for (const action of AREAS.flatMap(({ actions }) => actions)) {
  register(action, (world, args) => world.perform({ action, args }));
}
for (const check of CHECKS) {
  register(check, (world, args) => {
    if (!world.has(check.needs)) throw new MissingCapability(check.needs as string);
    const { crashes } = world;
    world.surviveCrash(() => check.run(world, ...args));
    if (world.crashes > crashes) throw world.failure('An injected crash cut this check short');
  });
}

Before({ name: 'Make the world', timeout: -1 }, async function (this: ScenarioWorld, scenario) {
  await this.begin(scenario);
  this.missing = scenario.pickle.tags
    .filter(({ name }) => name.startsWith(NEEDS_TAG))
    .map(({ name }) => name.slice(NEEDS_TAG.length))
    .find((capability) => !this.has(capability));
  return this.missing === undefined ? undefined : 'skipped';
});

After({ name: 'Check the invariants', timeout: -1 }, function (this: ScenarioWorld, { result }) {
  try {
    if (result?.status === 'PASSED') guarded(this, () => this.finish());
  } finally {
    scenarioEvents.emit('end', this);
  }
});
