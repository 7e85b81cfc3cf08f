import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linkTo } from '../../src/core/link.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { figuresOf, standingOf } from '../../src/table/standing.js';
import { openReplay } from '../../src/session/scenes/replay.js';
import { readData } from '../data/index.js';
import { CLIMB, gameOf, LADDER, WIN } from '../games/klondike/deals.js';
import { FakeStorage, Page, site, useMockTime, wait } from './page.js';

useMockTime();

const linkWith = (moves, { challenge, elapsedMs = 61_000, ...rules } = {}) => ({
  deal: linkTo(klondike, gameOf({ deal: LADDER, ...rules }, moves), null, { challenge, elapsedMs }),
});
const PAGE = { urlParam: 'deal', autoMove: 'off' };
const FRIEND = { moveCount: WIN.length, score: gameOf({ deal: LADDER }, WIN).score, elapsedMs: 61_000 };
const rivalOf = ({ attempt: { rival } }) => rival && figuresOf(rival);

test("a friend's link starts at the deal, and its game outlasts a reload, a restart and an export", () => {
  const page = site(PAGE)({}, linkWith(WIN));
  assert.deepEqual([page.moves, rivalOf(page), page.startReasons], ['', FRIEND, ['link']]);
  const later = page.reload().play('d').navigate();
  void later.switcher.switchTo({ type: 'slot', slotId: later.unfinished[0].slotId });
  assert.deepEqual([later.moves, rivalOf(later), rivalOf(later.restart())], ['d', FRIEND, FRIEND]);
  const imported = new Page().importData(later.play('d').store.exportData());
  assert.equal(imported.unfinished[0].hasRival, true);
  assert.ok(!('rival' in later.attempt.toRecord()));
  assert.equal(rivalOf(later.deal()), null);
});

test('the sender, or a friend who has played that deal, starts afresh and keeps the earlier game', () => {
  const open = site(PAGE);
  const plain = { deal: linkTo(klondike, gameOf({ deal: LADDER })) };
  open({}, plain).play('d d');
  open({ deal: LADDER }).play(WIN);
  assert.equal(open({ deal: LADDER }, linkWith(WIN)).play('d').moves, 'd');
  assert.deepEqual([open({}, plain).moves, open({ deal: LADDER }).game.status], ['d d', 'won']);
  assert.equal(open({}, linkWith(WIN)).moves, 'd');
});

test("a broken link is reported, and the player's own game is untouched", () => {
  const open = site({ ...PAGE, seed: 1 });
  open().play('d');
  const page = open({}, { deal: linkWith(WIN).deal.slice(0, -9) });
  assert.deepEqual([page.errorCodes, page.moves, rivalOf(page)], [['bad-link'], 'd', null]);
});

test('a page that locks other rules takes only the cards', () => {
  const page = new Page({ ...PAGE, draw: 3, lock: 'draw' }, { query: linkWith(WIN) });
  assert.deepEqual([page.game.deal, rivalOf(page)], [LADDER, null]);
});

test("the friend's moves are shown only once the player's game is over, and count as a hint", () => {
  const challenge = { goal: 'cards:4', maxMoves: 4 };
  const page = new Page(PAGE, { query: linkWith(CLIMB.slice(0, 4), { challenge }) }).play('d d d');
  assert.equal(openReplay(page), undefined);
  const replay = openReplay(page.play('d'));
  wait(1000);
  assert.deepEqual([replay.game.moves, page.moves], [CLIMB.slice(0, 4), 'd d d d']);
  assert.equal(page.restart().attempt.toRecord().hintsUsed, 1);
  assert.equal(page.scenes.current, undefined);
});

const FOUR = CLIMB.slice(0, 4);
const FOR_FOUR = { challenge: { goal: 'cards:4', maxMoves: 5 } };
const ONLY_DRAWS = ['d', 'd', 'd', 'd', 'd'];

for (const [story, theirs, mine, expected, more] of [
  ['fewer moves', ['d', ...FOUR], FOUR, 'ahead'],
  ['more moves, though faster', FOUR, ['d', ...FOUR], 'behind'],
  ['the same moves, faster', FOUR, FOUR, 'ahead'],
  ['the same moves and time', FOUR, FOUR, 'tie', { elapsedMs: 900 }],
  ['a miss', FOUR, ONLY_DRAWS, 'behind'],
  ["the friend's miss", ONLY_DRAWS, ['d', ...FOUR], 'ahead'],
  ['two misses', ONLY_DRAWS, ONLY_DRAWS, 'tie'],
]) {
  test(`with ${story}, the standing is ${expected}`, () => {
    const { attempt } = new Page(PAGE, { query: linkWith(theirs, { ...FOR_FOUR, ...more }) }).play(mine);
    assert.equal(standingOf(klondike, attempt, attempt.rival), expected);
  });
}

test('what an earlier release stored or exported of challenges and of a rival opens whole', () => {
  const { attributes, link, storage, exported } = readData('challenges-v1').stored;
  const imported = new Page(attributes).importData(exported).storage;
  for (const items of [storage, imported.items]) {
    const open = (query) => new Page(attributes, { storage: new FakeStorage(items), query });
    const [own, linked] = [open(), open({ deal: link })];
    const { won, played } = own.statistics.challenges;
    assert.deepEqual([own.errorCodes, own.moves, own.attempt.challenge.maxMoves], [[], 'd', 6]);
    assert.deepEqual([won, played, own.stats.played], [1, 2, 1]);
    assert.deepEqual([linked.moves, rivalOf(linked)], ['d d', FRIEND]);
  }
});
