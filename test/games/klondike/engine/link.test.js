import { engine } from '../../../../src/games/klondike/engine/game.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DECK } from '../../../../src/core/cards.js';
import { Game } from '../../../../src/games/klondike/engine/index.js';
import { linkTo, readLink } from '../../../../src/core/link.js';
import { gameOf, LADDER } from '../deals.js';

const gameFromLink = (...given) => readLink(...given).game;

const LINKS = [
  linkTo(engine, gameOf({ seed: '2025-03-10-1', draw: 3, scoring: 'vegas' })),
  linkTo(engine, gameOf({ deal: LADDER, penalties: ['recycle', 'time'] })),
];

function assertRoundTrip(options) {
  const game = Game.start(options);
  const url = new URL('https://example.org/');
  url.searchParams.set('deal', linkTo(engine, game));
  assert.deepEqual(
    gameFromLink(engine, new URL(url.href).searchParams.get('deal')).toRecord(),
    game.toRecord(),
  );
}

test('a link opens the same deal under the same rules, after a trip through a URL', () => {
  const options = fc.record({
    seed: fc.oneof(fc.nat(), fc.string(), fc.string({ unit: 'binary' })),
    deal: fc.option(
      fc.shuffledSubarray([...DECK], { minLength: 52 }).map((cards) => cards.join(' ')),
      { freq: 2 },
    ),
    draw: fc.constantFrom(1, 3),
    scoring: fc.constantFrom('standard', 'vegas', 'time-and-moves', 'none'),
    passes: fc.constantFrom(null, 1, 12, 'unlimited'),
    penalties: fc.subarray(['recycle', 'time']),
  });
  fc.assert(fc.property(options, assertRoundTrip), { seed: 1, numRuns: 300 });
});

test('a link carries a day that its seed does not say', () => {
  const dayIn = (options, day) => readLink(engine, linkTo(engine, gameOf(options), day)).day;
  assert.deepEqual(
    [dayIn({ seed: 'x' }, '2025-03-10'), dayIn({ deal: LADDER }, '2025-03-10')],
    ['2025-03-10', '2025-03-10'],
  );
  assert.match(linkTo(engine, gameOf({ seed: '2025-03-10' }), '2025-03-10'), /^1-/);
  assert.throws(() => dayIn({ seed: 'x' }, '2025-02-30'), /cut short or altered/);
});

test('a link opens the same deal for an awkward seed', () => {
  for (const seed of ['a-b-', 'two\nlines', '1+1 = 2&x', 'İẞ', '🂡'.repeat(200)]) {
    assertRoundTrip({ seed, passes: 999_999_999_999_999, penalties: ['recycle', 'time'] });
  }
});

test('a link is short, needs no escaping, and holds no moves', () => {
  const link = linkTo(engine, gameOf({ seed: 999_999_999 }, 'd d'));
  assert.match(link, /^[\w-]{1,25}$/);
  assert.equal(link, linkTo(engine, gameOf({ seed: 999_999_999 })));
});

test('a link that is cut anywhere is refused', () => {
  for (const link of LINKS) {
    for (let length = 0; length < link.length; length++) {
      assert.throws(() => gameFromLink(engine, link.slice(0, length)), /cut short or altered/);
    }
  }
});

test('a link with any character changed or added is refused', () => {
  for (const link of LINKS) {
    for (const [index, held] of [...link].entries()) {
      for (const other of [...'13uA-'].filter((character) => character !== held)) {
        const altered = link.slice(0, index) + other + link.slice(index + 1);
        assert.throws(() => gameFromLink(engine, altered), index ? /cut short or altered/ : /the link/);
      }
    }
    assert.throws(() => gameFromLink(engine, `${link}.`), /cut short or altered/);
  }
});

test('an oversized link is refused, and not quoted', () => {
  assert.throws(() => gameFromLink(engine, `1-1su-s${'a'.repeat(1e6)}-0`), {
    message: 'the link is over 500 characters',
  });
});

test('a link from a newer release is named as such', () => {
  assert.throws(() => gameFromLink(engine, '4-whatever'), /"4-whatever" needs a newer release/);
});
