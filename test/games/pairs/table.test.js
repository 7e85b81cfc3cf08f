import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linkTo, readLink } from '../../../src/core/link.js';
import { spotAt } from '../../../src/table/hit.js';
import { FakeStorage, Page, useMockTime } from '../../session/page.js';
import { Player } from '../../table/player.js';
import { DEAL, pairs, WIN } from './variant.js';

const gameFromLink = (...given) => readLink(...given).game;

useMockTime();

const seated = () => new Player(pairs, pairs.start({ deal: DEAL }));

test('a point where cards overlap hits the topmost, and the one beneath once that has left', () => {
  const player = seated();
  const point = player.pointOf('p8');
  assert.deepEqual(spotAt(player.table, player.layout, point), { pile: 'p8', index: 0 });
  player.tap('p8 p9');
  assert.deepEqual(spotAt(player.table, player.layout, point), { pile: 'p4', index: 0 });
});

test('a pair is two taps or a drag, also to a pile whose id begins as another does', () => {
  assert.equal(seated().tap('p7 p10').heard, '+AS p7p10');
  assert.equal(seated().press('p10').carry('p7').release().heard, 'p7p10');
});

test('a card that is covered, or does not match, is refused', () => {
  assert.equal(seated().tap('p5').heard, 'unlike');
  assert.equal(seated().tap('p7 p8').heard, '+AS unlike +2H');
});

test('the session tells of two cards with one face, and keeps the game under its own name', () => {
  const storage = new FakeStorage();
  const open = () => new Page({ deal: DEAL, storageKey: 'k' }, { storage, variant: pairs });
  assert.deepEqual(open().play(WIN[0]).heard('move')[0].cards, ['2H', '2H']);
  const page = open().play(WIN.slice(1));
  assert.deepEqual([page.heard('win')[0].record.format, page.stats.won], ['pairs', 1]);
  assert.deepEqual([...new Set(Object.keys(storage.items).map((name) => name.split(':')[0]))], ['pairs']);
});

test('its records and links open, and are refused by Klondike', () => {
  const game = pairs.start({ deal: DEAL });
  assert.equal(gameFromLink(pairs, linkTo(pairs, game)).deal, DEAL);
  assert.throws(() => new Page().load(game.toRecord()), /format is "klondike", not "pairs"/);
});
