import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../../../src/core/game.js';
import { seededRandom, shuffled } from '../../../../src/core/random.js';
import { runAtOnce } from '../../../../src/core/slices.js';
import { identitiesOf } from '../../../../src/games/spider/engine/identities.js';
import { Game } from '../../../../src/games/spider/engine/index.js';
import { parseMove } from '../../../../src/games/spider/engine/moves.js';
import { findHint } from '../../../../src/games/spider/solver/hint.js';
import { findWinnable } from '../../../../src/games/spider/solver/index.js';
import { fairPlan, planFor } from '../../../../src/games/spider/solver/plans.js';
import { explain } from '../../../../src/games/spider/solver/reasons.js';
import { beforeLastDeal, followHints, playCasually, positionOf } from '../games.js';

const smart = (game) => runAtOnce(findHint(game, 'smart'));
const fair = (game) => runAtOnce(findHint(game, 'fair'));
const lastDealOf = (seed) => beforeLastDeal(playCasually(Game.start({ seed, suits: 4 })).end);

/** The same moves, in a deal whose unseen cards have changed places. */
function withUnseenShuffled(game) {
  const { tableau, stock } = identitiesOf(game);
  const places = [...stock, ...tableau.flatMap(({ down }) => down)];
  const cards = game.deal.split(' ');
  const unseen = shuffled(
    places.map((place) => cards[place]),
    seededRandom(game.moves.join()),
  );
  places.forEach((place, index) => (cards[place] = unseen[index]));
  return playAll(Game.start({ deal: cards.join(' ') }), game.moves);
}

test('smart hints win a winnable deal, and name only cards that show', async () => {
  for (const suits of [1, 4]) {
    const seed = await findWinnable({ seed: 'hints', suits });
    const { end, turns } = followHints(Game.start({ seed, suits }), smart);
    assert.equal(end.status, 'won');
    for (const { game, reason, card } of turns)
      assert.equal(
        game.position.tableau.some(({ up }) => up.includes(card)),
        reason === 'make-way',
      );
  }
});

test('with no verdict, hints turn up cards, and end without coming back to a position', () => {
  const game = lastDealOf(1);
  assert.equal(runAtOnce(planFor(game, 'smart')).verdict, 'unknown');
  const { end, turns } = followHints(game, smart);
  assert.equal(new Set(turns.map((turn) => JSON.stringify(turn.game.position))).size, turns.length);
  assert.ok(turns.some(({ reason }) => reason === 'reveal'));
  assert.equal(end.position.stock.length, 0);
});

test('only a smart hint says that a game is past winning', () => {
  const game = lastDealOf(6);
  assert.equal(smart(game).reason, 'unwinnable');
  assert.notEqual(fair(game).reason, 'unwinnable');
});

test('fair hints do not depend on a card that is unseen', () => {
  const { turns } = followHints(Game.start({ seed: 2, suits: 2 }), fair);
  assert.ok(turns.length > 50);
  for (const { game } of turns.filter((_, index) => index % 8 === 0)) {
    const other = withUnseenShuffled(game);
    // Plans are made afresh here, since a kept one would be the same whatever it had looked at.
    assert.deepEqual(runAtOnce(fairPlan(other)), runAtOnce(fairPlan(game)));
    assert.deepEqual(fair(other), fair(game));
  }
});

test('fair hints stop only at a dead end that the game declares', () => {
  // Seed 25 has thousands of idle positions. In seed 121, the next card takes many moves to turn up.
  for (const seed of [25, 121]) {
    const { end } = followHints(Game.start({ seed, suits: 4 }), fair);
    assert.equal(end.status, 'lost', `seed ${seed}`);
  }
});

test('each reason is given for its kind of move', () => {
  const cases = [
    [['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', '9H / AS'], 't2t1', { reason: 'complete' }],
    [['6S', '9H / 5S'], 't2t1', { reason: 'reveal' }],
    [['6S', '9H 5S'], 't2t1', { reason: 'join' }],
    [['6H', '5S'], 't2t1', { reason: 'empty-column' }],
    [['6H', '9H 5S', 'TH'], 't2t1 t2t3', { reason: 'make-way', card: '9H' }],
    [['6H', '9H 5S'], 't2t1 d', { reason: 'build' }],
    [['', '9H 5S'], 't2t1 d', { reason: 'fill' }],
    [['6H'], 'd', { reason: 'deal' }],
  ];
  for (const [columns, line, explanation] of cases) {
    const [move, ...later] = line.split(' ').map(parseMove);
    assert.deepEqual(explain(positionOf(columns), move, later), explanation);
  }
});
