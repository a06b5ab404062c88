import type { Envelope, Pickle, TestCase, TestStepResult } from '@cucumber/messages';

export interface ScenarioResult {
  readonly name: string;
  readonly status: 'passed' | 'failed' | 'skipped';
  /** The step that failed, and why. */
  readonly step?: string;
  readonly message?: string;
}

function explain({ status, message, exception }: TestStepResult, nearest: () => string): string {
  if (status === 'UNDEFINED') return `No step is worded like this. The nearest is: ${nearest()}`;
  if (status === 'PENDING') return 'This step is pending.';
  const told = exception?.type === 'Failure' || exception?.type === 'InputError';
  return (told ? exception.message : message && withoutRunnerFrames(message)) ?? status;
}

/** The frames below the last one in a user's own code say only that Cucumber called it. */
function withoutRunnerFrames(message: string): string {
  const lines = message.split('\n');
  const last = lines.findLastIndex((line) =>
    /^\s+at (?!.*(\bnode:|[\\/]dist[\\/]cli[\\/])).*:\d+/.test(line),
  );
  return last < 0 ? message : lines.slice(0, last + 1).join('\n');
}

/** Boils Cucumber's messages down to one result for each scenario. */
export function collectResults(
  nearestExample: (line: string) => string,
  onResult: (result: ScenarioResult) => void,
): (envelope: Envelope) => void {
  const pickles = new Map<string, Pickle>();
  const testCases = new Map<string, TestCase>();
  let testCase: TestCase;
  let result: ScenarioResult;
  return (envelope) => {
    if (envelope.pickle) pickles.set(envelope.pickle.id, envelope.pickle);
    if (envelope.testCase) testCases.set(envelope.testCase.id, envelope.testCase);
    if (envelope.testCaseStarted) {
      testCase = testCases.get(envelope.testCaseStarted.testCaseId) as TestCase;
      const { name } = pickles.get(testCase.pickleId) as Pickle;
      result = { name, status: 'passed' };
    }
    if (envelope.testStepFinished && result.status !== 'failed') {
      const { testStepId, testStepResult } = envelope.testStepFinished;
      if (testStepResult.status === 'SKIPPED') result = { ...result, status: 'skipped' };
      else if (testStepResult.status !== 'PASSED') {
        const { pickleStepId } = testCase.testSteps.find(({ id }) => id === testStepId) ?? {};
        const step = pickles.get(testCase.pickleId)?.steps.find(({ id }) => id === pickleStepId);
        result = {
          ...result,
          status: 'failed',
          step: step?.text,
          message: explain(testStepResult, () => nearestExample(step?.text ?? '')),
        };
      }
    }
    if (envelope.testCaseFinished) onResult(result);
  };
}
