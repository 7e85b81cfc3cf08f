// Links that hold a goal or moves. Never write the fixture anew: add another.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { playAll } from '../../../src/core/game.js';
import { linkTo, readLink } from '../../../src/core/link.js';
import { fingerprint } from '../../../src/core/random.js';
import { readTypedDeal } from '../../../src/core/typed-deal.js';
import { readData } from '../../data/index.js';
import { carelessGames, FAMILY } from './games.js';

const { links } = readData('challenges-v1');

const BAD_LINK = { code: 'bad-link' };

/** Changes a link, and gives it the check that a real one would have. */
function forged(link, from, to) {
  const body = link.replace(/-[^-]+$/, '').replace(from, to);
  return `${body}-${fingerprint(body)}`;
}

for (const { name, ruleSets, variant, engine } of FAMILY) {
  const { Game, encodeLink, decodeLink } = engine;
  const [won] = links[name];

  describe(`a link of ${name}`, () => {
    test('that an earlier release wrote opens, and is written the same way', () => {
      for (const { link, moves, ...expected } of links[name]) {
        const played = moves?.split(' ') ?? [];
        const game = playAll(Game.start({ ...expected.rules, seed: expected.seed }), played);
        assert.deepEqual(decodeLink(link), { ...expected, deal: game.deal, ...(moves && { moves: played }) });
        assert.equal(encodeLink(game, { ...expected, moves: !!moves }), link);
      }
    });

    test('brings back any moves, under any rules, from a seed or a deal', () => {
      for (const rules of ruleSets) {
        const { deal } = Game.start({ ...rules, seed: 2 });
        for (const cards of [{ seed: 'a-t1-mb' }, { deal }]) {
          const games = carelessGames(Game.start({ ...rules, ...cards }), 60);
          for (const game of [games[0], games[1], games.at(-1)]) {
            const read = decodeLink(encodeLink(game, { moves: true, elapsedMs: 1234.9 }));
            assert.deepEqual([read.deal, read.moves, read.elapsedMs], [game.deal, game.moves, 1234]);
          }
        }
      }
    });

    test('with a whole win is short, needs no escaping, and is found in a pasted message', () => {
      assert.match(won.link, /^[\dA-Za-z-]{1,150}$/);
      const message = `Can you beat that? (https://example.org/?deal=${won.link}).`;
      assert.deepEqual(readTypedDeal(variant, {}, message, []), { link: won.link });
    });

    test('is refused if it is cut anywhere, or if its moves are not those that were sent', () => {
      for (let length = 0; length < won.link.length; length++) {
        assert.throws(() => decodeLink(won.link.slice(0, length)), BAD_LINK);
      }
      for (const altered of [forged(won.link, '-m', '-mzzzz'), forged(won.link, /-s7.*/, '-sother')]) {
        assert.throws(() => decodeLink(altered), { ...BAD_LINK, message: /not legal/ });
      }
    });
  });
}

const { variant: klondike, engine } = FAMILY[0];

test('a link does not depend on the order in which an engine lists the legal moves', (t) => {
  const { link, moves } = links.klondike[0];
  const { legalMoves } = engine.Game.prototype;
  t.mock.method(engine.Game.prototype, 'legalMoves', function () {
    return legalMoves.call(this).reverse();
  });
  assert.equal(readLink(klondike, link).played.game.moves.join(' '), moves);
});

test('a link holds no moves unless it is asked to', () => {
  const start = engine.Game.start({ seed: 42, draw: 3, scoring: 'vegas' });
  assert.equal(engine.encodeLink(start.play('d'), { goal: 'win', elapsedMs: 5 }), '1-3v3-s42-qqxurx');
});

test('bad options, a senseless goal and too many moves are refused by name', () => {
  const start = engine.Game.start({ seed: 1 });
  for (const options of [null, { moves: 'yes' }, { moves: true, elapsedMs: -1 }, { goal: 'cards:53' }]) {
    assert.throws(() => engine.encodeLink(start, options), { code: 'bad-option' });
  }
  const withGoal = engine.encodeLink(start, { goal: 'cards:5' });
  assert.throws(() => engine.decodeLink(forged(withGoal, 'cards5', 'cards53')), BAD_LINK);
  assert.throws(() => engine.decodeLink(`3-1su-t0-m${'z'.repeat(1500)}-0-s1-0`), /over 1500 characters/);
  const endless = playAll(
    start,
    Array(400)
      .fill([...Array(24).fill('d'), 'r'])
      .flat(),
  );
  assert.throws(() => linkTo(klondike, endless, null, { elapsedMs: 0 }), { code: 'too-large' });
});
