import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Game, verify } from '../../src/games/klondike/engine/index.js';
import { draws, LADDER, SQUANDERED, WIN } from '../games/klondike/deals.js';
import { Page, site, useMockTime, wait } from './page.js';

useMockTime();

const BY_HAND = { deal: LADDER, autoMove: 'off' };

describe('a move', () => {
  test('is told with its cards and the card it turned up', () => {
    const page = new Page({ seed: 1 }).play('T2T7');
    assert.deepEqual(page.heard('move'), [
      {
        id: page.attempt.id,
        seed: '1',
        rules: { draw: 1, scoring: 'standard', passes: 'unlimited', penalties: [] },
        status: 'playing',
        score: 5,
        moveCount: 1,
        elapsedMs: 0,
        move: 't2t7',
        cards: ['4D'],
        flipped: '9D',
        auto: false,
      },
    ]);
  });

  test('is told with every card of a run or a draw', () => {
    const page = new Page({ seed: 1, draw: 3 }).play('t1t5 t5t1:2 d');
    assert.deepEqual(
      page.heard('move').map(({ cards, flipped }) => [cards, flipped]),
      [
        [['QC'], null],
        [['KD', 'QC'], '5S'],
        [page.game.position.waste, null],
      ],
    );
  });

  test('that is illegal throws before any listener is asked', () => {
    const page = new Page({ seed: 1 });
    page.allows = () => assert.fail('a listener was asked');
    assert.throws(() => page.play('t1t2'), { code: 'illegal-move' });
    assert.equal(page.stats.played, 0);
  });

  test('that a listener cancels is not made or counted', () => {
    const page = new Page({ seed: 1 });
    page.allows = ({ move }) => move !== 'd';
    assert.equal(page.session.playMove('D'), false);
    assert.deepEqual([page.moves, page.stats.played], ['', 0]);
  });

  test('is given up when a listener changes the game first', () => {
    const page = new Page({ seed: 1 }).play('d');
    page.allows = () => page.session.undo();
    assert.equal(page.session.playMove('t1t5'), false);
    assert.equal(page.moves, '');
  });

  test('needs a game', () => {
    assert.throws(() => new Page({ deal: 'AS' }).play('d'), { code: 'no-game' });
  });
});

describe('undo and redo', () => {
  test('walk back and forth, and say whether anything changed', () => {
    const page = new Page({ seed: 1 }).play('d t1t5');
    const { session } = page;
    assert.deepEqual(
      [session.redo(), session.undo(), session.undo(), session.undo()],
      [false, true, true, false],
    );
    assert.deepEqual([session.redo(), session.redo(), session.redo()], [true, true, false]);
    assert.equal(page.moves, 'd t1t5');
    const movesOf = (name) => page.heard(name).map(({ moves }) => moves);
    assert.deepEqual(movesOf('undo'), [['t1t5'], ['d']]);
    assert.deepEqual(movesOf('redo'), [['d'], ['t1t5']]);
    assert.equal(page.attempt.toRecord().undosUsed, 2);
  });

  test('are told with the game that they lead to, and not as moves', () => {
    const page = new Page({ seed: 1 }).play('d t2t7');
    page.session.undo();
    page.session.redo();
    const told = (name) => page.heard(name).map(({ moveCount, score }) => [moveCount, score]);
    assert.deepEqual([told('undo'), told('redo'), told('move').length], [[[1, 0]], [[2, 5]], 2]);
  });

  test('a new move ends redo', () => {
    const page = new Page({ seed: 1 }).play('d d');
    page.session.undo();
    assert.equal(page.play('t1t5').session.canRedo, false);
    assert.equal(page.session.redo(), false);
  });

  test('undo and restart stop at the moves that were set up', () => {
    const page = new Page({ seed: 1, setupMoves: 'd, t1t5' }).play('d');
    assert.deepEqual([page.session.undo(), page.session.undo()], [true, false]);
    page.play('t2t7').restart();
    assert.equal(page.moves, 'd t1t5');
    assert.equal(page.attempt.toRecord().setupMoves, 2);
  });
});

describe('the clock', () => {
  test('waits for the first move, and ticks once a second', () => {
    const page = new Page({ seed: 1 });
    wait(5000);
    page.play('d');
    wait(1500);
    page.play('d');
    wait(2000);
    assert.equal(page.attempt.elapsedMs, 3500);
    const seconds = page.heard('tick').map(({ elapsedMs }) => Math.floor(elapsedMs / 1000));
    assert.deepEqual(seconds, [1, 2, 3]);
  });

  for (const [when, stop] of [
    ['paused', (session, isStopped) => session.setPaused(isStopped)],
    ['out of sight', (session, isStopped) => session.setShown(!isStopped)],
  ]) {
    test(`stops while the game is ${when}`, () => {
      const page = new Page({ seed: 1 }).play('d');
      wait(300);
      stop(page.session, true);
      wait(5000);
      stop(page.session, false);
      wait(200);
      assert.deepEqual([page.attempt.elapsedMs, page.heard('tick')], [500, []]);
    });
  }

  test('a move ends a pause', () => {
    const page = new Page({ seed: 1 });
    page.session.setPaused(true);
    assert.equal(page.session.isPaused, true);
    assert.equal(page.play('d').session.isPaused, false);
  });

  test('a new deal ends a pause', async () => {
    const page = new Page({ seed: 1 }).play('d');
    page.session.setPaused(true);
    await page.newGame({});
    assert.equal(page.session.isPaused, false);
  });

  test('runs on through an undo', () => {
    const page = new Page({ seed: 1 }).play('d');
    page.session.undo();
    wait(500);
    assert.equal(page.attempt.elapsedMs, 500);
  });

  test('stops at a dead end, until the player undoes', () => {
    const page = new Page(SQUANDERED).play(draws(24));
    wait(5000);
    page.session.undo();
    wait(500);
    assert.equal(page.attempt.elapsedMs, 500);
  });

  test('the time penalty is a change, and a mere tick is not', () => {
    const page = new Page({ seed: 1, penalties: 'time' }).play('t2t7');
    page.events.length = 0;
    wait(10_500);
    assert.deepEqual(
      page.heard('change').map(({ score }) => score),
      [3],
    );
  });
});

describe('a win', () => {
  test('follows the last move, with a record that verifies', () => {
    const page = new Page({ ...BY_HAND, penalties: 'time' }).play('d');
    page.session.undo();
    wait(40_000);
    page.play(WIN);
    const names = page.events.map(({ name }) => name).filter((name) => name !== 'change');
    assert.deepEqual(names.slice(-2), ['move', 'win']);
    const [win] = page.heard('win');
    assert.deepEqual([win.undosUsed, win.hintsUsed, win.record.id], [1, 0, win.id]);
    const { status, score, elapsedMs } = verify(win.record, { deal: LADDER, penalties: ['time'] });
    assert.deepEqual([status, score, elapsedMs], ['won', win.score, 40_000]);
    assert.deepEqual(JSON.parse(JSON.stringify(page.events)), page.events);
  });

  test('is final, and stops the clock', () => {
    const page = new Page(BY_HAND).play(WIN);
    page.session.setPaused(true);
    wait(3000);
    assert.equal(page.session.canUndo, false);
    assert.deepEqual([page.session.undo(), page.session.isPaused, page.attempt.elapsedMs], [false, false, 0]);
  });

  test('is not told again on a reload, or for a loaded win', () => {
    const open = site(BY_HAND);
    const record = open().play(WIN).attempt.toRecord();
    for (const page of [open(), new Page().load(record)]) {
      assert.deepEqual([page.game.status, page.heard('win')], ['won', []]);
    }
  });

  test('is told once for an id, even after a reload and a reset of the statistics', () => {
    const open = site(BY_HAND);
    const first = open().play(WIN.slice(0, -1));
    const almost = first.attempt.toRecord();
    first.play(WIN.slice(-1)).load(almost).play(WIN.slice(-1));
    assert.deepEqual([first.heard('win').length, first.stats.played, first.stats.won], [1, 1, 1]);
    first.statistics.reset();
    const second = open().load(almost).play(WIN.slice(-1));
    assert.deepEqual([second.heard('win').length, second.stats.played], [0, 0]);
  });

  for (const [way, startAgain] of Object.entries({
    Restart: (page) => page.play('d').restart(),
    'Restart after a reload': (page) => page.play('d').reload().restart(),
    'typing the same deal': (page) => page.play('d').deal({ deal: LADDER }),
    'New game and typing the deal': (page) => page.play('d').deal().deal({ deal: LADDER }),
    'a new visit': (page) => site(BY_HAND, page.storage)(),
    'a change of rules': (page) => page.choose('scoring', 'none'),
  })) {
    test(`still counts the hints from before ${way}`, () => {
      const first = site(BY_HAND)();
      for (let hint = 0; hint < 3; hint++) first.session.countHint();
      const page = startAgain(first).play(WIN);
      assert.deepEqual([page.heard('win')[0].hintsUsed, page.attempt.isCleanWin], [3, false]);
      assert.equal(page.deal().attempt.toRecord().hintsUsed, 0);
    });
  }

  test('can be replayed from a record, which another tab does not take back', () => {
    const open = site(BY_HAND);
    const page = open().play(WIN.slice(0, 5));
    const record = page.attempt.toRecord();
    page.play(WIN.slice(5));
    const other = open();
    page.load(record);
    assert.deepEqual([other.catchUp().game.moveCount, page.catchUp().game.moveCount], [5, 5]);
  });

  test('is told again for a restart, which has a new id', () => {
    const page = new Page(BY_HAND).play(WIN);
    page.restart();
    const ids = page.play(WIN).heard('win');
    assert.equal(new Set(ids.map(({ id }) => id)).size, 2);
  });
});

test('a dead end is told each time the game becomes lost', () => {
  const page = new Page(SQUANDERED).play(draws(24));
  const names = page.events.map(({ name }) => name).filter((name) => name !== 'change');
  assert.deepEqual(names.slice(-2), ['move', 'lose']);
  assert.deepEqual(
    page.heard('lose').map(({ status }) => status),
    ['lost'],
  );
  page.session.undo();
  assert.equal(page.game.status, 'playing');
  page.session.redo();
  assert.equal(page.heard('lose').length, 2);
  page.session.undo();
  assert.equal(page.play('d').heard('lose').length, 3);
});

describe('a loaded record', () => {
  const record = Game.start({ seed: 1 }).play('d').toRecord(7000);

  test('keeps its id, counts and clock', () => {
    const full = { ...record, id: 'mine', undosUsed: 2, hintsUsed: 3 };
    assert.deepEqual(new Page().load(JSON.stringify(full)).attempt.toRecord(), full);
  });

  test('gets sound values in place of odd ones', () => {
    const { attempt } = new Page().load({ ...record, id: 'x'.repeat(101), undosUsed: -1, hintsUsed: '2' });
    assert.match(attempt.id, /^[\da-z]{21}$/);
    assert.deepEqual([attempt.toRecord().undosUsed, attempt.toRecord().hintsUsed], [0, 0]);
  });
});

test('a tick sums no statistics and merges no options again', () => {
  const page = new Page({ seed: 1 }).play('d');
  const before = [page.stats, page.options.current, page.options.settings];
  wait(3000);
  const after = [page.stats, page.options.current, page.options.settings];
  assert.deepEqual(
    [page.heard('tick').length > 0, ...after.map((value, index) => value === before[index])],
    [true, true, true, true],
  );
});
