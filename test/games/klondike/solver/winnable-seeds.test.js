import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseRules } from '../../../../src/games/klondike/engine/rules.js';
import { solver } from '../../../../src/games/klondike/solver/solver.js';
import { readData } from '../../../data/index.js';

// The seeds include wins just inside the budget of a deal, and wins just outside it. The nodes are
// pinned too, as a change in their count would move some other seed across that line.
test('a seed keeps its winnable deal', () => {
  for (const { seed, draw, passes, ...expected } of readData('winnable-seeds')) {
    const work = solver.firstWinnableSeed(seed, parseRules({ draw, passes }));
    let nodes = 0;
    let next = work.next();
    for (; !next.done; next = work.next()) nodes += next.value;
    assert.deepEqual({ found: next.value, nodes }, expected, `seed ${seed}, draw ${draw}, ${passes} passes`);
  }
});
