import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import {
  dealFromSeed,
  Game,
  KlondikeError,
  parseDeal,
  verify,
} from '../../../../src/games/klondike/engine/index.js';

const deal = dealFromSeed(1);
const record = Game.start({ seed: 1 }).play('d').play('d').toRecord(5000);

const refuses = (action, code, message) =>
  assert.throws(action, (error) => {
    assert.ok(error instanceof KlondikeError, String(error));
    assert.equal(error.code, code);
    assert.match(error.message, message);
    return true;
  });

describe('forgiving input', () => {
  test('a deal reads the same however it was typed', () => {
    const signs = { C: '♣', D: '♦\ufe0f', H: '♡', S: '♠' };
    const spellings = [
      deal.toLowerCase(),
      `\ufeff  ${deal.replaceAll(' ', ',\r\n')};`,
      deal.replaceAll('T', '10').replace(/[CDHS]/g, (suit) => signs[suit]),
      JSON.stringify(deal.split(' ')),
    ];
    for (const text of spellings) assert.equal(parseDeal(text), deal);
  });

  test('a seed has one spelling, and 0 is a seed', () => {
    assert.equal(Game.start({ seed: '  CAFE\u0301 ' }).seed, 'caf\u00e9');
    assert.equal(Game.start({ seed: 0 }).seed, '0');
    assert.match(Game.start({ seed: ' ' }).seed, /^\d{1,9}$/);
  });

  test('an exact deal has no seed, and wins over one', () => {
    assert.equal(Game.start({ deal }).seed, null);
    assert.equal(Game.start({ deal, seed: 2 }).deal, deal);
  });

  test('rules take their defaults from each other', () => {
    const vegas = Game.start({ draw: ' Three', scoring: 'VEGAS', penalties: ['time'] });
    assert.deepEqual(vegas.rules, { draw: 3, scoring: 'vegas', passes: 3, penalties: [] });
    assert.deepEqual(Game.start({ penalties: 'time, recycle time' }).rules.penalties, ['recycle', 'time']);
  });

  test('a record may have a byte-order mark, unknown keys, one of seed and deal, and moves as a text', () => {
    const typed = { ...record, deal: undefined, moves: ' D;\nd ', note: 'mine' };
    assert.deepEqual(Game.fromRecord(`\ufeff${JSON.stringify(typed, null, 2)}\r\n`).toRecord(5000), record);
    assert.equal(Game.fromRecord({ ...record, seed: undefined }).deal, deal);
  });
});

describe('bad input names its cause', () => {
  test('options', () => {
    refuses(() => Game.start({ draw: 2 }), 'bad-option', /draw must be 1 or 3, not 2/);
    refuses(() => Game.start({ passes: 0 }), 'bad-option', /passes .* not 0/);
    refuses(() => Game.start({ scoring: 'best' }), 'bad-option', /"best"/);
    refuses(() => Game.start({ penalties: ['undo'] }), 'bad-option', /"undo"/);
    refuses(() => Game.start({ seed: {} }), 'bad-option', /seed/);
    refuses(() => Game.start('42'), 'bad-option', /options/);
    refuses(() => dealFromSeed(' '), 'bad-option', /seed/);
    refuses(() => Game.start().scoreAt(NaN), 'bad-option', /elapsedMs/);
  });

  test('deals', () => {
    refuses(() => parseDeal(deal.replace('7S', 'QH')), 'bad-deal', /^QH appears twice; 7S is missing$/);
    refuses(() => parseDeal(deal.replace('7S', '1X')), 'bad-deal', /"1X" is not a card/);
    refuses(() => parseDeal('QH'), 'bad-deal', /52 cards, not 1/);
    refuses(() => parseDeal(null), 'bad-deal', /null/);
  });

  test('moves', () => {
    refuses(() => Game.start({ seed: 1 }).play('r'), 'illegal-move', /move 1, r, .* stock is not empty/);
    refuses(() => Game.start({ seed: 1 }).play('t1t2'), 'illegal-move', /QC does not go on 4D/);
    refuses(() => Game.fromRecord({ ...record, moves: 'd d t9t1' }), 'illegal-move', /move 3, "T9T1"/);
    refuses(() => Game.fromRecord({ ...record, moves: ['d', null] }), 'illegal-move', /move 2, null/);
  });

  test('records', () => {
    refuses(() => Game.fromRecord('{"format":'), 'bad-record', /not JSON/);
    refuses(() => Game.fromRecord(null), 'bad-record', /null/);
    refuses(() => Game.fromRecord({ ...record, format: 'spider' }), 'bad-record', /"spider"/);
    refuses(() => Game.fromRecord({ ...record, version: 3 }), 'bad-record', /version 3 needs a newer/);
    refuses(() => Game.fromRecord({ ...record, seed: null, deal: null }), 'bad-record', /seed or a deal/);
    refuses(() => Game.fromRecord({ ...record, elapsedMs: -1 }), 'bad-record', /elapsedMs/);
    refuses(() => Game.fromRecord({ ...record, seed: '2' }), 'mismatch', /"2"/);
  });

  test('limits', () => {
    assert.equal(Game.start({ seed: '🂡'.repeat(200) }).moveCount, 0);
    refuses(() => Game.start({ seed: 'x'.repeat(201) }), 'too-large', /200 characters/);
    refuses(() => Game.fromRecord({ ...record, moves: Array(20_001).fill('?') }), 'too-large', /20000/);
    refuses(
      () => Game.fromRecord(JSON.stringify({ ...record, note: 'é'.repeat(140_000) })),
      'too-large',
      /256 KB/,
    );
  });
});

test('the longest game can be saved and loaded, and takes no more moves', () => {
  const moves = Array.from({ length: 20_000 }, (_, index) => (index % 25 === 24 ? 'r' : 'd'));
  const game = Game.fromRecord(JSON.stringify({ ...record, moves }));
  assert.deepEqual(game.moves, moves);
  refuses(() => game.play('d'), 'too-large', /20000 moves/);
});

test('a game cannot be changed from outside', () => {
  const game = Game.start({ seed: 1 }).play('d');
  assert.throws(() => game.position.tableau[0].up.pop(), TypeError);
  assert.throws(() => game.moves.push('d'), TypeError);
  assert.throws(() => (game.rules.draw = 3), TypeError);
});

describe('verify', () => {
  test('reports what the moves lead to', () => {
    const { seed, rules } = record;
    const expected = {
      status: 'playing',
      score: 0,
      moveCount: 2,
      seed,
      deal,
      rules,
      elapsedMs: 5000,
      goalStatus: 'open',
    };
    assert.deepEqual(verify({ ...record, status: 'won', score: 999 }, { seed: 1, draw: 1 }), expected);
  });

  test('refuses whatever differs from what is expected', () => {
    const others = {
      seed: 2,
      deal: dealFromSeed(2),
      draw: 3,
      scoring: 'vegas',
      passes: 3,
      penalties: ['time'],
    };
    for (const [name, value] of Object.entries(others)) {
      refuses(() => verify(record, { [name]: value }), 'mismatch', new RegExp(name));
    }
  });

  test('refuses an expectation that it would not check', () => {
    refuses(() => verify(record, { sead: 1 }), 'bad-option', /"sead"/);
    refuses(() => verify(record, { seed: '' }), 'bad-option', /seed/);
  });
});
