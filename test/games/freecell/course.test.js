import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../../src/core/game.js';
import { course } from '../../../src/games/freecell/course.js';
import { parseMove } from '../../../src/games/freecell/engine/moves.js';
import { cardsIn } from '../../../src/games/freecell/engine/position.js';
import { tap } from '../../../src/games/freecell/gestures.js';
import { en } from '../../../src/games/freecell/locales/en.js';
import { solution } from './games.js';

const signOf = ([rank, suit]) => rank.replace('T', '10') + '♣♦♥♠'['CDHS'.indexOf(suit)];

test('each lesson names its card, a tap makes its move, and the deal can then be won', () => {
  let game = course.start();
  for (const { move, text } of course.lessons) {
    const { from, count } = parseMove(move);
    const cards = cardsIn(game.position, from);
    assert.ok(en[text].includes(signOf(cards.at(-count))), text);
    assert.equal(tap(game, { pile: from, index: cards.length - count }, []).move, move);
    game = game.play(move);
  }
  assert.equal(playAll(game, solution(game).moves).status, 'won');
});
