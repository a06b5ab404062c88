import { type Check, defineCheck } from '../src/harness/action.ts';
import { drain, findMismatch } from '../src/harness/players/sight.ts';

export const playerChecks: readonly Check[] = [
  defineCheck({
    phrase: '{player} should see what the server has',
    example: 'Then Bo should see what the server has',
    summary: "Once packets in flight have arrived, compares the client's chunks with the server's.",
    run(world, name) {
      const mismatch = findMismatch(drain(world, name), world.player(name).level);
      if (mismatch) throw world.failure(mismatch.message, mismatch.details);
    },
  }),
];
