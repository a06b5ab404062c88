import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { TickQueue } from '../../src/sim/world/tick-queue.ts';

const tick = fc.record({ cell: fc.nat(40), type: fc.nat(1), due: fc.nat(5), priority: fc.nat(2) });

test('a queue gives its ticks by time, priority and age, and knows which it holds', () => {
  const history = fc.array(fc.option(tick, { freq: 4 }), { maxLength: 200, size: 'max' });
  const property = fc.property(history, (moves) => {
    const queue = new TickQueue();
    const model = [];
    for (const [order, move] of moves.entries()) {
      if (!move) {
        if (model.length > 0) assert.equal(queue.take(), model.shift());
        continue;
      }
      const isHeld = model.some(({ cell, type }) => cell === move.cell && type === move.type);
      assert.equal(queue.has(move.cell, move.type), isHeld);
      if (isHeld) continue;
      model.push({ ...move, order, sibling: undefined });
      queue.add(model.at(-1));
      model.sort((a, b) => a.due - b.due || a.priority - b.priority);
    }
    assert.deepEqual(
      queue.inOrder().map(({ order }) => order),
      model.map(({ order }) => order),
    );
  });
  fc.assert(property, { seed: 1 });
});
