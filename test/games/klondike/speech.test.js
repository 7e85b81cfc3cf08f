import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { DECK } from '../../../src/core/cards.js';
import { en } from '../../locales/english.js';
import { createTranslator } from '../../../src/locales/translator.js';
import { shareText } from '../../../src/table/share-text.js';
import { Attempt } from '../../../src/session/attempt.js';
import { cardLabel, cardName, pileLabel } from '../../../src/table/names.js';
import {
  hintText,
  readTable,
  sayAutomatic,
  sayHint,
  sayLastChance,
  sayUndo,
} from '../../../src/table/speech.js';
import { klondike } from '../../../src/games/klondike/definition.js';
import { pileOf } from '../../../src/games/klondike/piles.js';
import { readData } from '../../data/index.js';
import { draws, gameOf, LADDER, WIN } from './deals.js';

const t = createTranslator('en', null, klondike);
const { speech } = klondike;
const ONE = { seed: 1 };
const THROUGH = draws(24);

describe('a move', () => {
  for (const [options, moves, sentence] of [
    [ONE, 't1t5', 'queen of clubs to column 5.'],
    [ONE, 't2t7', 'four of diamonds to column 7. Turned up nine of diamonds.'],
    [ONE, 't1t5 t5t1:2', 'king of diamonds and 1 more to column 1. Turned up five of spades.'],
    [ONE, [...draws(10), 'wfD'], 'ace of diamonds to the foundation. The waste shows queen of spades.'],
    [{ deal: LADDER }, 't1fC fCt4', 'ace of clubs to column 4.'],
    [ONE, 'd', 'Drew two of hearts.'],
    [{ ...ONE, draw: 3 }, 'd', 'Drew king of clubs.'],
    [ONE, THROUGH, 'Drew seven of spades. stock, empty.'],
    [ONE, [...THROUGH, 'r'], 'Turned the waste over.'],
    [{ ...ONE, passes: 4 }, [...THROUGH, 'r'], 'Turned the waste over. 2 passes left.'],
    [{ ...ONE, passes: 3 }, [...THROUGH, 'r'], 'Turned the waste over. 1 pass left.'],
    [{ ...ONE, passes: 2 }, [...THROUGH, 'r'], 'Turned the waste over. This is the last pass.'],
  ]) {
    test(sentence, () => {
      const game = gameOf(options, moves);
      assert.equal(speech.lastMove(t, game), sentence);
    });
  }
});

describe('automatic moves', () => {
  const say = (options, before, moves) => {
    let game = gameOf(options, before);
    const games = moves.split(' ').map((move) => (game = game.play(move)));
    return sayAutomatic(t, klondike, games);
  };

  test('name their card, and what the waste shows now', () => {
    assert.equal(
      say(ONE, draws(10), 'wfD'),
      'ace of diamonds to the foundation. The waste shows queen of spades.',
    );
  });

  test('are counted when there are many, with what they turned up', () => {
    assert.equal(
      say({ deal: LADDER }, [], WIN.slice(0, 4).join(' ')),
      '4 cards went to the foundations. Turned up ace of hearts. Turned up two of clubs.',
    );
  });
});

describe('an undo', () => {
  for (const [options, before, moves, sentence] of [
    [ONE, [], ['t2t7'], 'Undid 1 move. Returned four of diamonds to column 2.'],
    [ONE, 't1t5', ['t5t1:2'], 'Undid 1 move. Returned king of diamonds to column 5.'],
    [ONE, draws(10), ['wfD'], 'Undid 1 move. Returned ace of diamonds to waste.'],
    [ONE, draws(9), ['d', 'wfD'], 'Undid 2 moves. Returned ace of diamonds to stock.'],
    [ONE, THROUGH, ['r'], 'Undid 1 move. The waste shows seven of spades.'],
  ]) {
    test(sentence, () => assert.equal(sayUndo(t, klondike, gameOf(options, before), moves), sentence));
  }
});

test('a hint names its move and its reason', () => {
  const say = (hint) => sayHint(t, klondike, gameOf(ONE), { hint, noHint: 'none' });
  assert.equal(
    say({ move: 't2t7', reason: 'reveal' }),
    'four of diamonds to column 7. This turns up a hidden card.',
  );
  assert.equal(say({ move: 'd', reason: 'draw-for', card: 'AD' }), 'Draw to reach the ace of diamonds.');
  assert.equal(say(null), 'No useful moves found.');
});

test('past winning, a hint still has a move, and says whether the deal ever could be won', () => {
  const hint = { move: 'd', reason: 'unwinnable' };
  assert.equal(sayHint(t, klondike, gameOf(ONE), { hint }), 'Draw from the stock, 24 cards.');
  assert.deepEqual(
    [undefined, 3, 'unwinnable'].map((lastChance) =>
      hintText(t, klondike, gameOf(ONE), { hint, lastChance }),
    ),
    [
      'This is the best move left.',
      'This game can no longer be won. This is the best move left.',
      'This deal can’t be won. This is the best move left.',
    ],
  );
});

test('in Vegas, a hint names the money that it plays for, or says to stop', () => {
  const game = gameOf({ seed: 5, scoring: 'vegas' }, draws(3));
  const hint = { move: 'd', reason: 'unwinnable', score: 13 };
  assert.equal(
    hintText(t, klondike, game, { hint, lastChance: 'unwinnable' }),
    'This deal can’t be won. This move aims for a score of $13.',
  );
  assert.equal(
    hintText(t, klondike, game, { hint: null, noHint: 'stop', lastChance: 1 }),
    'No move was found that improves your score. Best to stop here.',
  );
});

test('a written hint names its cards and its purpose', () => {
  const write = (game, hint, translator = t) => hintText(translator, klondike, game, { hint });
  const game = gameOf({ deal: LADDER });
  const biggest = { move: 't7t1', reason: 'reveal-biggest' };
  assert.equal(write(game, biggest), 'Move the 6♦ to turn up a card in your biggest column.');
  assert.equal(
    write(game, { move: 't4t1', reason: 'free-card', card: 'TS' }),
    'Move the 2♥ to make way for the 10♠.',
  );
  assert.equal(write(game, { move: 'd', reason: 'draw-for', card: 'QH' }), 'Draw to reach the Q♥.');
});

test('every reason for a hint is a whole sentence of its own', () => {
  const reasons = Object.keys(en).flatMap((key) => /^klondike\.hint\.(.+)/.exec(key)?.[1] ?? []);
  const sentences = new Set(reasons.map((reason) => speech.hintReason(t, { move: 'd', reason, card: 'QH' })));
  assert.ok(sentences.size === reasons.length && reasons.length > 10);
  for (const sentence of sentences) assert.match(sentence, /^[A-Z][^{}]+\.$/);
});

test('a review claims only what was proved', () => {
  assert.deepEqual(
    [2, 0, 'unwinnable', 'unknown'].map((review) => sayLastChance(t, gameOf(ONE, 'd d d'), review)),
    [
      'You could still have won 1 move ago.',
      'You could still have won 3 moves ago.',
      'This deal was impossible to win.',
      'No win was found for this deal, but there may be one.',
    ],
  );
});

describe('reading the table', () => {
  test('gives all that is in view, in table order', () => {
    const game = gameOf({ ...ONE, draw: 3, passes: 3 }, 't1t5 d d');
    const sentences = [
      'stock, 18 cards.',
      'waste, 6 cards; showing six of spades, eight of clubs, and seven of diamonds.',
      ...['clubs', 'diamonds', 'hearts', 'spades'].map((suit) => `${suit} foundation, empty.`),
      'column 1, empty.',
      'column 2, 1 card face down; showing four of diamonds.',
      'column 3, 2 cards face down; showing eight of hearts.',
      'column 4, 3 cards face down; showing jack of spades.',
      'column 5, 4 cards face down; showing king of diamonds and queen of clubs.',
      'column 6, 5 cards face down; showing eight of diamonds.',
      'column 7, 6 cards face down; showing five of clubs.',
      '2 passes left.',
    ];
    assert.equal(readTable(t, klondike, game), sentences.join(' '));
  });

  test('never names a hidden card, or leaves a gap in a sentence, through a whole game', () => {
    const { seed, draw, moves } = readData('winning-lines').at(-1);
    let game = gameOf({ seed, draw });
    for (const move of moves.split(' ')) {
      game = game.play(move);
      const { stock, tableau } = game.position;
      const labels = klondike.piles(game).map((pile) => pileLabel(t, pile));
      const spoken = [
        speech.lastMove(t, game),
        readTable(t, klondike, game),
        speech.stock(t, game),
        ...labels,
      ];
      const text = spoken.join(' ');
      assert.doesNotMatch(text, /[{}]|undefined|NaN| {2}/);
      for (const card of [...stock, ...tableau.flatMap(({ down }) => down)]) {
        assert.ok(!text.includes(cardName(t, card)), `${card} after move ${game.moveCount}`);
      }
    }
  });
});

describe('labels', () => {
  test('every card has a name of its own', () => {
    assert.equal(new Set(DECK.map((card) => cardName(t, card))).size, 52);
  });

  test('a card says where it is and what lies on it', () => {
    assert.deepEqual(
      [
        cardLabel(t, 'AS', pileOf(null, 'fS'), 0),
        cardLabel(t, 'TD', pileOf(null, 't1'), 1),
        cardLabel(t, 'QH', pileOf(null, 't3'), 2),
      ],
      [
        'ace of spades, spades foundation',
        'ten of diamonds, column 1, with 1 card on it',
        'queen of hearts, column 3, with 2 cards on it',
      ],
    );
  });

  test('a pile counts the cards that cannot be heard one by one', () => {
    const game = gameOf({ deal: LADDER }, 't1fC t2fD t3fS d d');
    assert.deepEqual(
      ['s', 'w', 'fC', 'fH', 't1', 't2', 't3', 't7'].map((pile) => pileLabel(t, pileOf(game, pile))),
      [
        'stock, 22 cards',
        'waste, 2 cards',
        'clubs foundation, 1 card',
        'hearts foundation, empty',
        'column 1, empty',
        'column 2',
        'column 3, 1 card face down',
        'column 7, 6 cards face down',
      ],
    );
  });

  for (const [options, moves, label] of [
    [ONE, [], 'Draw from the stock, 24 cards'],
    [ONE, draws(23), 'Draw from the stock, 1 card'],
    [{ ...ONE, passes: 3 }, [], 'Draw from the stock, 24 cards. 2 passes left.'],
    [ONE, THROUGH, 'The stock is empty. Turn the waste over.'],
    [{ ...ONE, passes: 3 }, THROUGH, 'The stock is empty. Turn the waste over. 2 passes left.'],
    [{ ...ONE, passes: 1 }, THROUGH, 'stock, empty. You have no passes left.'],
    [{ deal: LADDER }, WIN, 'The stock and the waste are empty.'],
  ]) {
    test(label, () => assert.equal(speech.stock(t, gameOf(options, moves)), label));
  }
});

test('a shared link goes with the result to beat, once there is one', () => {
  function line(scoring, moves, used = { undosUsed: 1 }, par) {
    const record = { ...gameOf({ deal: LADDER, scoring }, moves).toRecord(247_000), ...used };
    return shareText(t, klondike, Attempt.fromRecord(klondike, record), par);
  }
  const result = 'I won this deal of Klondike in 4:07 with 76 moves. Can you beat that?';
  assert.equal(line('vegas', 'd'), 'Can you win this deal of Klondike?');
  assert.equal(line('none', WIN), result);
  const daily = { day: '2025-03-10', undosUsed: 1 };
  assert.equal(line('none', WIN, daily), `Daily deal for March 10, 2025. ${result}`);
  assert.match(line('none', 'd', daily), /^Daily deal for March 10, 2025\. Can you win/);
  assert.equal(line('vegas', WIN), `${result} My score: $208.`);
  assert.equal(line('none', WIN, { hintsUsed: 1 }, 80), `${result} Par is 80 moves.`);
  assert.equal(line('none', WIN, {}), `${result} No undos, no hints.`);
});
