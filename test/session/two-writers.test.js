import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameOf, LADDER, WIN } from '../games/klondike/deals.js';
import { FakeStorage, site, useMockTime, wait } from './page.js';

useMockTime();

const BY_HAND = { deal: LADDER, autoMove: 'off' };

const catchUp = (...pages) => pages.forEach((page) => page.selector.catchUp());

test('an idle tab adopts the game, and writes nothing', () => {
  const open = site({ seed: 1 });
  const [mover, idle] = [open(), open()];
  mover.play('d t1t5').session.undo();
  const { writes } = mover.storage;
  catchUp(idle);
  wait(2000);
  idle.session.setShown(false);
  assert.deepEqual([idle.round.id, idle.moves, idle.session.canRedo], [mover.round.id, 'd', true]);
  assert.equal(mover.storage.writes, writes);
});

test('a tab that hears its own write, or none, keeps its game undisturbed', () => {
  const page = site({ seed: 1 })().play('d');
  catchUp(page, page);
  assert.deepEqual(page.startReasons, ['new']);
});

test('a game played in turns counts once, and only the winner tells of the win', () => {
  const open = site(BY_HAND);
  const tabs = [open(), open()];
  for (const [index, move] of WIN.entries()) {
    tabs[index % 2].play(move);
    catchUp(...tabs);
  }
  for (const { stats } of tabs) assert.deepEqual([stats.played, stats.won], [1, 1]);
  assert.deepEqual(
    tabs.map((tab) => tab.heard('win').length),
    [0, 1],
  );
});

test('a game displaced in one tab can be brought back in the other', () => {
  const open = site({ seed: 1 });
  const [first, second] = [open().play('d'), open()];
  second.dealer.deal();
  catchUp(first);
  assert.equal(first.round.id, second.round.id);
  first.session.undo();
  assert.deepEqual([first.game.seed, first.moves], ['1', 'd']);
});

test('a setting and a reset reach the other tab, which does not undo them', () => {
  const open = site(BY_HAND);
  const [first, second] = [open().play(WIN), open()];
  first.selector.choose('sound', true);
  first.statistics.reset();
  second.selector.choose('theme', 'dark');
  catchUp(second, first);
  for (const { options, stats } of [first, second]) {
    assert.deepEqual([options.current.sound, options.current.theme, stats.played], [true, 'dark', 0]);
  }
});

test('pages with different deals keep their own games, and share the statistics', () => {
  const open = site({ autoMove: 'off' });
  const [first, second] = [open({ deal: LADDER }), open({ seed: 1 })];
  first.play(WIN.slice(0, 9));
  second.play('d');
  first.play(WIN.slice(9));
  catchUp(first, second);
  assert.deepEqual([second.moves, open({ seed: 1 }).moves], ['d', 'd']);
  for (const { stats } of [first, second]) assert.deepEqual([stats.played, stats.won], [2, 1]);
});

test("a tab that changes to another's rules does not destroy that one's game", () => {
  const open = site({ seed: 1 });
  const [first, second] = [open(), open({ draw: 3 })];
  const { id } = first.play('d t1t5').round;
  second.play('d').set({ draw: 1 });
  catchUp(first);
  if (first.round.id !== id) first.session.undo();
  assert.deepEqual([first.round.id, first.moves], [id, 'd t1t5']);
});

test('two wins written at one moment are both kept', () => {
  const storage = new FakeStorage();
  const open = site(BY_HAND, storage);
  const tabs = [open(), open({ deal: LADDER.replace('KH KS', 'KS KH') })];
  for (const tab of tabs) tab.play(WIN.slice(0, -4));
  catchUp(...tabs);

  const before = storage.items['klondike:k:stats'];
  tabs[0].play('d wfH d wfS');
  storage.items['klondike:k:stats'] = before;
  tabs[1].play('d wfS d wfH');
  catchUp(...tabs);
  for (const { stats } of [...tabs, open()])
    assert.deepEqual([stats.played, stats.won, stats.streak], [2, 2, 2]);

  const { writes } = storage;
  catchUp(...tabs);
  assert.equal(storage.writes, writes);
});

test('a game that two pages have both displaced is one loss, at the time it was first left', () => {
  const open = site({ ...BY_HAND, scoring: 'vegas' });
  const first = open().play('d');
  const second = open({ deal: null, seed: 1 });
  first.play('t1fC').selector.restart();
  first.play(WIN);
  const { played, streak, balance } = second.play('d').stats;
  assert.deepEqual([played, streak, balance], [3, 1, -47 + 208 - 52]);
});

test('a loaded game whose id is a common text is not dropped for the move of another tab', () => {
  const open = site({ seed: 1 });
  const [first, second] = [open(), open()];
  first.load({ ...gameOf({ seed: 2 }).toRecord(), id: '7' }).play('d');
  second.play('d');
  catchUp(first);
  assert.equal(first.session.displaced.id, '7');
});
