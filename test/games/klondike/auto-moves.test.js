import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { formatMove } from '../../../src/games/klondike/engine/moves.js';
import { automaticMove, finishingMove } from '../../../src/games/klondike/auto-moves.js';
import { solve } from '../../../src/games/klondike/solver/index.js';
import { readData } from '../../data/index.js';
import { CLIMB, dealPlacing, draws, gameOf, HIGH_CARDS, LADDER, ladder, WIN } from './deals.js';
import { Page, useMockTime, wait } from '../../session/page.js';

useMockTime();

const UNCOVER = CLIMB.slice(0, 27);
const ACES = 't1fC t2fD t2fH t3fS';

/** A deal with two cards in each other's place. */
const swapped = (a, b, deal = LADDER) =>
  deal.replace(RegExp(`${a}|${b}`, 'g'), (card) => (card === a ? b : a));

/** Shows AC 2C 3C 3H and three kings. The other aces and twos are at the bottom of the stock. */
const LOW_CLUBS = dealPlacing({ 0: 'AC', 2: '2C', 5: '3C', 9: '3H', 14: 'KC', 20: 'KD', 27: 'KS' });

describe('automatic moves', () => {
  test('begin in a later task, and are marked as automatic', () => {
    const page = new Page({ deal: LADDER, autoMove: 'aces' }).play('d');
    assert.equal(page.moves, 'd');
    page.allows = () => assert.fail('a listener was asked');
    assert.equal(page.settle().moves, `d ${ACES}`);
    assert.deepEqual(
      page.heard('move').map(({ auto }) => auto),
      [false, true, true, true, true],
    );
  });

  for (const [autoMove, expected] of Object.entries({
    off: [],
    finish: [],
    aces: ['AC'],
    safe: ['AC', '2C'],
  })) {
    test(`under ${autoMove} take ${expected.join(' and ') || 'no club'} home after a draw`, () => {
      // The three of clubs stays, as the red twos are in the stock.
      const page = new Page({ deal: LOW_CLUBS, autoMove }).play('d').settle();
      assert.deepEqual(page.game.position.foundations.C, expected);
      assert.equal(page.game.moveCount, 1 + expected.length);
    });
  }

  test('never follow a deal, a load or an undo', () => {
    const page = new Page({ deal: LADDER, autoMove: 'safe' });
    wait(1000);
    assert.equal(page.moves, '');
    page.load(gameOf({ deal: LADDER }, 'd d').toRecord());
    wait(1000);
    page.play('d').session.undo();
    wait(1000);
    assert.equal(page.moves, 'd d');
  });

  test('undo and redo with the move that caused them', () => {
    const page = new Page({ deal: LADDER, autoMove: 'aces' }).play('d').settle().play('d');
    page.session.undo();
    assert.equal(page.moves, `d ${ACES}`);
    page.session.undo();
    assert.equal(page.moves, '');
    assert.equal(page.heard('undo')[1].moves.join(' '), `d ${ACES}`);
    page.session.redo();
    assert.equal(page.settle().moves, `d ${ACES}`);
    page.session.redo();
    assert.equal(page.moves, `d ${ACES} d`);
  });

  test('that an undo cut short go on after redo', () => {
    const page = new Page({ deal: LADDER, autoMove: 'aces' }).play('d');
    wait(100);
    assert.equal(page.moves, 'd t1fC');
    page.session.undo();
    page.session.redo();
    assert.equal(page.settle().moves, `d ${ACES}`);
    page.session.undo();
    assert.equal(page.moves, '');
  });

  test('leave no mark on the moves that replace them', () => {
    const page = new Page({ deal: LADDER, autoMove: 'aces' }).play('d').settle();
    page.session.undo();
    page.set({ autoMove: 'off' }).play('d d d').session.undo();
    assert.equal(page.moves, 'd d');
  });

  test('are planned afresh when the player gets there first', () => {
    const page = new Page({ deal: LADDER, autoMove: 'aces' }).play('d');
    wait(50);
    assert.equal(page.play('t1fC').settle().moves, `d ${ACES}`);
  });

  test('wait during a pause, and end with the setting or the game', () => {
    const page = new Page({ deal: LADDER, autoMove: 'aces' }).play('d');
    page.session.setPaused(true);
    wait(1000);
    assert.equal(page.moves, 'd');
    page.session.setPaused(false);
    wait(100);
    page.set({ autoMove: 'off' });
    wait(1000);
    assert.equal(page.moves, 'd t1fC');
    page.set({ autoMove: 'aces' }).play('d').restart();
    wait(1000);
    assert.equal(page.moves, '');
  });

  test('leave a card that the player brought down', () => {
    const page = new Page({ deal: LADDER, autoMove: 'aces' }).play('d').settle();
    page.play('fSt4').settle().play('d').settle();
    assert.equal(page.moves, `d ${ACES} fSt4 d`);
  });

  test('leave it under safe too', () => {
    const page = new Page({ deal: LOW_CLUBS, autoMove: 'safe' }).play('d').settle();
    page.play('fCt4').settle().play('d').settle();
    assert.equal(page.moves, 'd t1fC t2fC fCt4 d');
  });

  for (const autoMove of ['finish', 'safe']) {
    test(`${autoMove} does not finish with a card that has just been brought down`, () => {
      // Three kings are left: KD in the waste, KS to take the queen, and KH, which is safe to go up.
      const record = gameOf({ deal: LADDER }, [...WIN.slice(0, -6), 'd', 'd', 'wt1', 'd', 'wt2']).toRecord();
      const page = new Page({ autoMove }).load(record).play('fDt2').settle();
      assert.deepEqual(page.game.position.tableau[1].up, ['KS', 'QD']);
    });
  }
});

describe('safe', () => {
  const next = (game) => {
    const move = automaticMove(game, 'safe');
    return move && formatMove(move);
  };

  test('keeps a card while one of the other colour could still go on it', () => {
    const stuck = new Page({ deal: swapped('2S', 'KS'), autoMove: 'safe' }).play('d').settle();
    assert.deepEqual(stuck.game.position.foundations.H, ['AH', '2H']);
    assert.ok(stuck.game.legalMoves().includes('t5fH'));
  });

  test('keeps a card while one could be brought back on it, to take one of its own colour', () => {
    const deal = swapped('3S', 'KC', swapped('2S', 'KS'));
    const game = gameOf({ deal }, [...CLIMB.slice(0, 7), 't4t1', 't4fC', 't4fD', 't5fH', 't5t2']);
    assert.ok(game.legalMoves().includes('t5fC'));
    assert.equal(next(game), undefined);
  });

  test('takes from the waste in draw 1, but not in draw 3', () => {
    const deal = swapped('2C', '8H');
    const before = [...CLIMB.slice(0, 4), 't4fH', 't4fS'];
    assert.equal(next(gameOf({ deal }, [...before, ...draws(3)])), 'wfC');
    assert.equal(next(gameOf({ deal, draw: 3 }, [...before, 'd'])), undefined);
  });

  test('never spoils a game that could be won', async () => {
    let checked = 0;
    for (const { seed, draw, moves } of readData('winning-lines').filter((_, index) => index % 4 === 0)) {
      let game = gameOf({ seed, draw });
      for (const move of moves.split(' ')) {
        game = game.play(move);
        const safe = !finishingMove(game) && next(game);
        // An ace always goes up, as under `aces`, though in draw 3 that shifts the waste.
        if (!safe || (draw === 3 && safe[0] === 'w')) continue;
        checked++;
        const { verdict } = await solve(game.play(safe), { maxNodes: 20_000 });
        assert.notEqual(verdict, 'unwinnable', `${seed}, draw ${draw}, move ${game.moveCount}`);
      }
    }
    assert.ok(checked > 50, `only ${checked} moves were checked`);
  });
});

describe('finishing', () => {
  test('starts with the last hidden card, and wins', () => {
    const page = new Page({ deal: LADDER }).play(UNCOVER.slice(0, -1)).settle();
    assert.deepEqual([page.game.moveCount, page.autoplay.canFinish], [26, false]);
    page.play(UNCOVER.slice(-1)).settle();
    assert.deepEqual(
      [page.game.status, page.heard('win').length, page.autoplay.canFinish],
      ['won', 1, false],
    );
  });

  for (const autoMove of ['finish', 'aces', 'safe']) {
    test(`under ${autoMove} plays every move that is left, and then tells the win`, () => {
      const page = new Page({ deal: LADDER, autoMove }).play(UNCOVER).settle();
      const names = page.events.map(({ name }) => name).filter((name) => !['change', 'tick'].includes(name));
      assert.deepEqual(names, ['start', ...page.game.moves.map(() => 'move'), 'win']);
      assert.equal(page.heard('move').filter(({ auto }) => !auto).length, UNCOVER.length);
    });
  }

  test('waits through a pause', () => {
    const page = new Page({ deal: LADDER }).play(UNCOVER);
    page.session.setPaused(true);
    wait(1000);
    assert.equal(page.game.moveCount, UNCOVER.length);
    page.session.setPaused(false);
    assert.equal(page.settle().game.status, 'won');
  });

  test('gives way to a player who finishes by hand', () => {
    const page = new Page({ deal: LADDER }).play(WIN);
    wait(1000);
    assert.deepEqual([page.game.moves, page.heard('win').length], [WIN, 1]);
  });

  test('on request is still a win when a new deal cuts it short', async () => {
    const page = new Page({ deal: LADDER, autoMove: 'off' }).play(UNCOVER);
    const [hasWon] = await Promise.all([page.autoplay.finish(), page.newGame({})]);
    wait(1000);
    assert.deepEqual([hasWon, page.moves, page.heard('win').length], [true, '', 1]);
  });

  test('does not start without the passes it needs', () => {
    const deal = ladder([...'9QTJK8'].flatMap((rank) => HIGH_CARDS.filter((card) => card[0] === rank)));
    const canFinish = (passes) => new Page({ deal, passes, autoMove: 'off' }).play(CLIMB).autoplay.canFinish;
    assert.deepEqual([canFinish(1), canFinish('unlimited')], [false, true]);
  });

  test('does not start in draw 3 when the cards it needs never show', () => {
    const [low, high] = [HIGH_CARDS.slice(0, 8), HIGH_CARDS.slice(8, 16)];
    const stock = high.flatMap((card, index) => [low[index], HIGH_CARDS[16 + index], card]);
    const page = new Page({ deal: ladder(stock), draw: 3 }).play(CLIMB).settle();
    assert.deepEqual([page.game.moveCount, page.autoplay.canFinish], [28, false]);
  });

  test('always wins once it has started, whatever the stock, draw and passes', () => {
    const outcomes = new Set();
    const stocks = fc.shuffledSubarray(HIGH_CARDS, { minLength: 24 });
    const rules = [fc.constantFrom(1, 3), fc.constantFrom(1, 2, 3, 5, 'unlimited')];
    const property = fc.property(stocks, ...rules, fc.nat(8), (stock, draw, passes, drawn) => {
      let game = gameOf({ deal: ladder(stock), draw, passes }, [...UNCOVER, ...draws(drawn)]);
      const starts = !!finishingMove(game);
      outcomes.add(`${draw} ${passes === 'unlimited'} ${starts}`);
      for (let move; (move = finishingMove(game));) game = game.play(formatMove(move));
      assert.equal(game.status === 'won', starts);
      if (draw === 1 && passes === 'unlimited') assert.ok(starts);
    });
    fc.assert(property, { seed: 1, numRuns: 120 });
    assert.equal(outcomes.size, 7, [...outcomes].join());
  });

  test('on request is a step of its own, which undo can cut short', async () => {
    const page = new Page({ deal: LADDER, autoMove: 'off' });
    assert.equal(await page.autoplay.finish(), false);
    const cutShort = page.play(UNCOVER).settle().autoplay.finish();
    wait(300);
    assert.ok(page.game.moveCount > 29);
    page.session.undo();
    assert.deepEqual([await cutShort, page.game.moveCount], [false, 27]);

    page.session.setPaused(true);
    const finished = page.autoplay.finish();
    page.settle();
    assert.equal(await finished, true);
  });
});
