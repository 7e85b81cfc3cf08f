import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runAtOnce } from '../../../../src/core/slices.js';
import { AUTO_MOVES, automaticMove } from '../../../../src/games/freecell/auto-moves.js';
import { Game } from '../../../../src/games/freecell/engine/index.js';
import { formatMove, parseMove } from '../../../../src/games/freecell/engine/moves.js';
import { findHint } from '../../../../src/games/freecell/solver/hint.js';
import { explain } from '../../../../src/games/freecell/solver/reasons.js';
import { layoutOf, positionOf, solution, strayGames } from '../games.js';

/** Until no hint is left. Fails if a position comes twice. */
function followHints(game, autoMove) {
  const met = new Set();
  const reasons = new Set();
  for (let hint; (hint = runAtOnce(findHint(game)));) {
    assert.ok(!met.has(layoutOf(game.position)), `deal ${game.seed} loops`);
    met.add(layoutOf(game.position));
    reasons.add(hint.reason);
    if (hint.reason === 'make-way') assert.ok(hint.card);
    game = game.play(hint.move);
    for (let move; (move = automaticMove(game, autoMove));) game = game.play(formatMove(move));
  }
  return { game, reasons };
}

for (const [index, autoMove] of AUTO_MOVES.entries()) {
  test(`with auto-move ${autoMove}, hints win what can be won, and come to an end in what cannot`, () => {
    const cells = 1 + (index % 2);
    const strays = [...strayGames({ cells, deals: 8, every: 5 })].slice(index);
    const firstFew = (verdict) =>
      strays.filter((game) => solution(game, 500).verdict === verdict).slice(0, 2);
    const [winnable, lost] = [firstFew('winnable'), firstFew('unwinnable')];
    assert.deepEqual([winnable.length, lost.length], [2, 2]);

    for (const start of [Game.start({ seed: 1 + index, cells: 5 - cells }), ...winnable]) {
      const { game, reasons } = followHints(start, autoMove);
      assert.equal(game.status, 'won');
      assert.ok(!reasons.has('unwinnable'));
    }
    for (const start of lost)
      assert.ok([...followHints(start, autoMove).reasons].every((reason) => reason === 'unwinnable'));
  });
}

test('a lost deal is called lost while a card can still be freed', () => {
  const { game, reasons } = followHints(Game.start({ seed: 781948 }), 'safe');
  assert.deepEqual([...reasons], ['unwinnable']);
  assert.notEqual(game.status, 'won');
});

test('a reason looks along the line for what the move is for', () => {
  const position = positionOf(['AH KC 9D', '4S TC', '5D', '6C', 'JD QS', '3H 8S'], {
    cells: ['4C', null, null, null],
  });
  const REASONS = {
    c1t3: { reason: 'free-cell' },
    t3t4: { reason: 'empty-column' },
    't1t2 t3t4': { reason: 'build' },
    't1c2 t1c3 t1fH': { reason: 'make-way', card: 'AH' },
    't5c2 t2t5': { reason: 'make-way', card: 'TC' },
    't6c2 t6c3': { reason: 'empty-column' },
    t6c2: { reason: 'make-way', card: '3H' },
  };
  for (const [line, expected] of Object.entries(REASONS))
    assert.deepEqual(explain(position, line.split(' ').map(parseMove)), expected, line);
  assert.deepEqual(explain(positionOf(['AH']), [parseMove('t1fH')]), { reason: 'foundation' });
});
