// Files named features/**/*.steps.ts are loaded whenever you run your own features.

import type { BlockPos } from 'atelier-sim';
import { Given } from 'atelier-sim/steps';

Given(
  'a pillar of {count} {text} stands at {pos}',
  function (height: number, block: string, [x, y, z]: BlockPos) {
    this.step(`the blocks from ${x},${y},${z} to ${x},${y + height - 1},${z} are "${block}"`);
  },
);
