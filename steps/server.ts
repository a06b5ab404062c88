import { type Check, defineCheck } from '../src/harness/action.ts';

export const serverChecks: readonly Check[] = [
  defineCheck({
    phrase: 'it should be refused with {text}',
    example: 'Then it should be refused with "not been inspected"',
    summary: 'The last request was refused, and the reason holds these words.',
    run(world, words) {
      if (world.refusal?.includes(words)) return;
      const actual = world.refusal ?? `accepted${world.reply ? `: ${world.reply}` : ''}`;
      throw world.failure('The request was not refused for that reason', {
        expected: words,
        actual,
      });
    },
  }),
  defineCheck({
    phrase: 'it should be {accepted|refused}',
    example: 'Then it should be accepted',
    summary: 'How the last request was answered.',
    run(world, expected) {
      const actual = world.refusal === undefined ? 'accepted' : 'refused';
      if (actual !== expected) throw world.failure(`The request was ${actual}`);
    },
  }),
  defineCheck({
    phrase: 'the reply should say {text}',
    example: 'Then the reply should say "paused"',
    summary: 'The reply to the last request holds these words.',
    run(world, words) {
      if (world.reply?.includes(words)) return;
      const actual = world.reply ?? 'no reply';
      throw world.failure('The reply does not say that', { expected: words, actual });
    },
  }),
  defineCheck({
    phrase: 'the server log should say {text}',
    example: 'Then the server log should say "no landmark"',
    summary: 'Some line of the log, since the scenario began, holds these words.',
    run(world, words) {
      const { serverLog } = world.simulation;
      if (serverLog.some((line) => line.includes(words))) return;
      const actual = serverLog.slice(-5).join(' / ') || 'an empty log';
      throw world.failure('The log does not say that', { expected: words, actual });
    },
  }),
  defineCheck({
    phrase: 'the server should be {up|down}',
    example: 'Then the server should be down',
    summary: 'It is down after a stop, and when an engine refused to start.',
    run(world, expected) {
      const { isUp, downBecause } = world.simulation;
      if (isUp === (expected === 'up')) return;
      throw world.failure(isUp ? 'The server is up' : `The server is down: ${downBecause}`);
    },
  }),
];
