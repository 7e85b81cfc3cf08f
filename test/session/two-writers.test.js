import assert from 'node:assert/strict';
import { test } from 'node:test';
import { draws, gameOf, LADDER, WIN } from '../games/klondike/deals.js';
import { Disk } from './disk.js';
import { Page, setTime, site, skipHours, useMockTime, wait } from './page.js';

useMockTime();

const BY_HAND = { deal: LADDER, autoMove: 'off' };

const catchUp = (...pages) => pages.forEach((page) => page.catchUp());

test('an idle tab adopts the game, and writes nothing', () => {
  const open = site({ seed: 1 });
  const [mover, idle] = [open(), open()];
  mover.play('d t1t5').session.undo();
  const { writes } = mover.storage;
  catchUp(idle);
  wait(2000);
  assert.deepEqual([idle.attempt.id, idle.moves, idle.session.canRedo], [mover.attempt.id, 'd', true]);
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

test('a game replaced in one tab can be brought back in the other', () => {
  const open = site({ seed: 1 });
  const [first, second] = [open().play('d'), open()];
  second.deal();
  catchUp(first);
  assert.equal(first.attempt.id, second.attempt.id);
  first.session.undo();
  assert.deepEqual([first.game.seed, first.moves], ['1', 'd']);
});

test('a setting and a reset reach the other tab, which does not undo them', () => {
  const open = site(BY_HAND);
  const [first, second] = [open().play(WIN), open()];
  first.choose('sound', true);
  first.statistics.reset();
  second.choose('theme', 'dark');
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
  const { id } = first.play('d t1t5').attempt;
  second.play('d').set({ draw: 1 });
  catchUp(first);
  if (first.attempt.id !== id) first.session.undo();
  assert.deepEqual([first.attempt.id, first.moves], [id, 'd t1t5']);
});

test("a game that another page has an undo away is no loss for that page's moves", () => {
  const open = site({ ...BY_HAND, scoring: 'vegas' });
  const first = open().play(WIN[0]);
  const second = open({ deal: null, seed: 1 });
  first.play(WIN.slice(1));
  catchUp(second);
  const { played, streak, balance } = second.play('d').stats;
  assert.deepEqual([played, streak, balance], [2, 1, 208 - 52]);
});

test('a loaded game whose id is a common text is not dropped for the move of another tab', () => {
  const open = site({ seed: 1 });
  const [first, second] = [open(), open()];
  first.load({ ...gameOf({ seed: 2 }).toRecord(), id: '7' }).play('d');
  second.play('d');
  catchUp(first);
  assert.deepEqual([first.attempt.id, first.unfinishedSeeds], [second.attempt.id, ['2']]);
});

test('the clock never goes back, whichever tab had the last word', () => {
  const open = site({ seed: 1 });
  const first = open().play('d');
  wait(10_000);
  first.session.setShown(false);
  const second = open();
  wait(1000);
  second.session.setShown(false);
  catchUp(first);
  first.session.setShown(true);
  wait(20_000);
  assert.deepEqual([first.startReasons, first.reload().attempt.elapsedMs], [['new'], 31_000]);
  catchUp(second);
  second.play('d');
  assert.deepEqual([second.attempt.elapsedMs, open().attempt.elapsedMs], [31_000, 31_000]);
});

test('a second window gets the time that the first has spent thinking', () => {
  const disk = new Disk();
  const open = () => new Page({ ...BY_HAND, storageKey: 'k' }, { storage: disk.view() });
  // The stamp of the move is in the future, as it is after a sync with a device whose clock is ahead.
  skipHours(1);
  const first = open().play(WIN[0]);
  first.session.setShown(false);
  setTime('2025-03-10T12:00');
  first.session.setShown(true);
  wait(30_000);
  const second = open();
  for (const page of [first, second]) page.storage.deliver((name) => page.catchUp(name));
  wait(1700);
  assert.equal(second.play(WIN.slice(1)).stats.bestTimeMs, 31_700);
  assert.doesNotMatch(Object.keys(disk.items).join(), /clock/);
});

test('a win is not overwritten by a tab that has not heard of it', () => {
  const disk = new Disk();
  const open = () => new Page({ ...BY_HAND, storageKey: 'k' }, { storage: disk.view() });
  const tabs = [open().play(WIN[0]), open()];
  tabs[0].play(WIN.slice(1));
  wait(10);
  tabs[1].play('d');
  for (const page of [...tabs, ...tabs]) page.storage.deliver((name) => page.catchUp(name));
  for (const page of [...tabs, open()]) assert.equal(page.game.status, 'won');
});

test('pages with different attributes keep separate choices', () => {
  const open = site();
  open({ passes: 2 }).choose('passes', 1);
  open({ passes: 3 }).choose('passes', 'unlimited');
  open({ draw: 1 }).choose('draw', 3);
  open({ draw: 3 }).choose('draw', 1).choose('draw', 3);
  open({ defer: true }).set({ draw: 3, defer: false });
  const chosen = [{ passes: 2 }, { passes: 3 }].map((page) => open(page).options.current.passes);
  assert.deepEqual([...chosen, open({ draw: 1 }).options.current.draw], [1, 'unlimited', 3]);
});

test("a hint before the first move leaves another tab's deal alone", () => {
  const open = site();
  const [first, second] = [open(), open()];
  const { id } = second.attempt;
  first.session.countHint();
  assert.equal(second.catchUp().attempt.id, id);
});

test('a tab that stops its clock does not undo a move that it has not heard of', () => {
  const open = site({ seed: 1 });
  const [first, second] = [open().play('d'), open()];
  second.play('d');
  wait(500);
  first.session.setShown(false);
  assert.equal(open().moves, 'd d');
});

test('a pause outlasts a reload and a second tab, and ends in both', () => {
  const open = site({ seed: 1 });
  const first = open().play('d');
  first.session.setPaused(true);
  const tabs = [first.reload(), open()];
  wait(2000);
  catchUp(...tabs);
  assert.deepEqual(
    tabs.map(({ session, attempt }) => [session.isPaused, attempt.elapsedMs]),
    Array(2).fill([true, 0]),
  );
  tabs[1].session.setPaused(false);
  catchUp(...tabs);
  assert.equal(tabs[0].session.isPaused, false);
});

test('a tab follows by playing only the new moves, also after an undo', () => {
  const open = site({ seed: 1 });
  const [mover, idle] = [open().play(draws(20)), open()];
  const shared = idle.game;
  mover.play('d d');
  catchUp(idle);
  mover.session.undo();
  mover.play('t1t5');
  catchUp(idle);
  assert.deepEqual([idle.moves, idle.game.undo().undo() === shared], [mover.moves, true]);
});

test('a move in another slot is not even read', () => {
  const open = site();
  const [mover, other] = [open({ seed: 1 }).play('d'), open({ seed: 2 })];
  const before = { ...mover.storage.items };
  mover.play('d');
  const changed = mover.storage.names().filter((name) => mover.storage.items[name] !== before[name]);
  assert.equal(changed.length, 1);
  other.storage.getItem = () => assert.fail('storage was read');
  other.catchUp(changed[0]);
  assert.deepEqual(other.errorCodes, []);
});
