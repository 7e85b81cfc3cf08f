import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameOf, LADDER, WIN } from '../games/klondike/deals.js';
import { Page, site, useMockTime, wait } from './page.js';

useMockTime();

const resultOf = ({ store }, { id }) => store.results.resultOf(id);

const WAYS_TO_LEAVE = {
  'New game': (page) => page.deal(),
  Restart: (page) => page.restart(),
  'a loaded deal': (page) => page.load(gameOf({ seed: 2 }).toRecord()),
};

for (const [way, leave] of Object.entries(WAYS_TO_LEAVE)) {
  test(`a game replaced by ${way} comes back with undo, with its clock and its redo`, () => {
    const page = new Page({ seed: 1 }).play('d d d');
    page.session.undo();
    wait(1200);
    const before = page.attempt.toRecord();
    leave(page);
    assert.notEqual(page.attempt.id, before.id);
    wait(5000);
    assert.equal(page.session.undo(), true);
    assert.deepEqual(page.attempt.toRecord(), before);
    assert.deepEqual([page.startReasons.at(-1), resultOf(page, before)], ['undo', 'open']);
    assert.equal(page.session.redo(), true);
  });

  test(`a game replaced by ${way} is a loss from its successor's first move`, () => {
    const page = new Page({ seed: 1 }).play('d');
    const first = page.attempt;
    leave(page);
    assert.equal(resultOf(page, first), 'open');
    page.play('d');
    assert.equal(resultOf(page, first), 'lost');
    assert.deepEqual([page.session.undo(), page.session.undo()], [true, false]);
  });
}

test('undo never leads to a game in another slot, and that game is no loss', () => {
  for (const change of [{ seed: 2 }, { draw: 3 }]) {
    const page = site({ seed: 1 })().play('d');
    const first = page.attempt;
    assert.equal(page.set(change).session.undo(), false);
    assert.equal(resultOf(page.play('d'), first), 'open');
  }
});

test('it outlasts any number of deals that get no move', () => {
  const page = new Page({ seed: 1 }).play('d');
  const { id } = page.attempt;
  for (const leave of Object.values(WAYS_TO_LEAVE)) leave(page);
  page.session.undo();
  assert.equal(page.attempt.id, id);
});

test('it outlasts a reload', () => {
  const open = site({ seed: 1 });
  open().play('d t1t5').deal();
  const page = open();
  page.session.undo();
  assert.equal(page.moves, 'd t1t5');
  assert.equal(open().moves, 'd t1t5');
});

test('a game that was not begun, or was won, does not come back', () => {
  for (const moves of [[], WIN]) {
    const page = new Page({ deal: LADDER, autoMove: 'off' }).play(moves);
    page.deal();
    assert.equal(page.session.canUndo, false);
  }
});

test('a game undone to its start was still begun', () => {
  const page = new Page({ seed: 1 }).play('d');
  page.session.undo();
  page.deal();
  assert.equal(page.session.canUndo, true);
});

test('it comes back from under a loaded win', () => {
  const page = new Page({ seed: 1 }).play('d').load(gameOf({ deal: LADDER }, WIN).toRecord());
  assert.equal(page.session.undo(), true);
  assert.equal(page.moves, 'd');
});

test('it is no loss for records that were only looked at', () => {
  const page = new Page({ seed: 1 }).play('d');
  const first = page.attempt;
  page.load(gameOf({ seed: 2 }, 'd d').toRecord()).deal();
  assert.equal(resultOf(page, first), 'open');
  page.session.undo();
  assert.equal(page.attempt.game.seed, '2');
  for (let steps = 0; steps < 3; steps++) page.session.undo();
  assert.equal(page.attempt.id, first.id);
});

test('loading the game that is on the table replaces nothing', () => {
  const page = new Page({ seed: 1 }).play('d');
  page.load(page.attempt.toRecord()).play('d');
  assert.deepEqual([page.stats.played, resultOf(page, page.attempt)], [1, 'open']);
});
