import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { LADDER, WIN } from '../games/klondike/deals.js';
import { FakeStorage, Page, site, useMockTime, wait } from './page.js';

useMockTime();

const FORBIDDEN = {
  getItem() {
    throw new Error('access is denied');
  },
  setItem() {
    throw new Error('access is denied');
  },
};

/** A visit that fills every slot: a win, a setting, and a game of one move. */
function visited() {
  const storage = new FakeStorage();
  const open = site({ deal: LADDER, autoMove: 'off' }, storage);
  const page = open().play(WIN);
  page.selector.choose('sound', true);
  page.selector.restart();
  page.play('d');
  return { storage, open };
}

const remembered = (page) => ({
  game: page.moves === 'd',
  settings: page.options.current.sound,
  stats: page.stats.won === 1,
});

test('without storage-key, storage is not touched', () => {
  const page = new Page({ deal: LADDER, autoMove: 'off' }, { storage: FORBIDDEN }).play(WIN);
  page.selector.choose('sound', true);
  page.selector.catchUp();
  assert.deepEqual([page.errorCodes, page.stats.won], [[], 1]);
});

test('all is kept under the key, and another key shares none of it', () => {
  const { storage, open } = visited();
  assert.deepEqual(Object.keys(storage.items).sort(), [
    'klondike:k:game',
    'klondike:k:settings',
    'klondike:k:stats',
  ]);
  const page = open();
  assert.deepEqual(remembered(page), { game: true, settings: true, stats: true });
  assert.deepEqual(remembered(open({ storageKey: 'other' })), { game: false, settings: false, stats: false });
});

test('a reload at any moment changes nothing that the player can do', () => {
  const ACTIONS = {
    move: (page, pick) => {
      const moves = page.game.legalMoves();
      if (moves.length) page.play(moves[pick % moves.length]).settle();
    },
    undo: (page) => page.session.undo(),
    redo: (page) => page.session.redo() && page.settle(),
    restart: (page) => page.selector.restart(),
  };
  const state = ({ moves, round, session, stats }) => [
    [moves, round.toRecord().undosUsed, session.canUndo, session.canRedo],
    { ...stats, bestTimeMs: null },
  ];
  const steps = fc.tuple(
    fc.constantFrom('move', 'move', 'undo', ...Object.keys(ACTIONS)),
    fc.nat(),
    fc.boolean(),
  );
  const property = fc.property(fc.array(steps, { maxLength: 30, size: 'max' }), (list) => {
    const attributes = { deal: LADDER, autoMove: 'aces', scoring: 'vegas' };
    const open = site(attributes);
    const steady = new Page(attributes);
    let reloaded = open();
    for (const [name, pick, reloads] of list) {
      for (const page of [steady, reloaded]) ACTIONS[name](page, pick);
      if (reloads) {
        reloaded.session.setShown(false);
        reloaded = open();
      }
      assert.deepEqual(state(reloaded), state(steady));
    }
    for (const { session } of [steady, reloaded]) session.setShown(false);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

describe('the clock', () => {
  test('is saved with each move, and when the tab is hidden', () => {
    const open = site({ seed: 1 });
    const page = open().play('d');
    wait(1500);
    page.play('d');
    wait(700);
    assert.equal(open().round.elapsedMs, 1500);
    page.session.setShown(false);
    assert.equal(open().round.elapsedMs, 2200);
  });

  test('keeps the time spent thinking after a reload', () => {
    const open = site({ seed: 1 });
    open().play('d').session.setShown(false);
    const page = open();
    wait(3000);
    page.session.setShown(false);
    assert.equal(open().round.elapsedMs, 3000);
  });
});

test('the games of the four latest pages under one key are kept', () => {
  const open = site();
  for (const seed of [1, 2, 3, 4, 5]) open({ seed }).play('d');
  assert.deepEqual(
    [5, 4, 3, 2, 1].map((seed) => open({ seed }).moves),
    ['d', 'd', 'd', 'd', ''],
  );
});

describe('unreadable data', () => {
  const cutShort = (text) => text.slice(0, -9);
  const newer = (text) => text.replace('"version":1', '"version":2');
  const replacing = (pattern, by) => (text) => text.replace(pattern, by);

  for (const [slot, fault, spoil] of [
    ...['game', 'settings', 'stats'].flatMap((slot) => [
      [slot, 'cut short', cutShort],
      [slot, 'from a newer release', newer],
      [slot, 'null', () => 'null'],
    ]),
    ['game', 'an empty text', () => ''],
    ['game', 'holding an illegal move', replacing('["d"]', '["r"]')],
    ['game', 'holding a card twice', replacing('AC', 'AD')],
    ['game', 'past its last move', replacing('"moveCount":1', '"moveCount":2')],
    ['game', 'with a redo that leads nowhere', replacing('"redoStops":[]', '"redoStops":[1]')],
    ['settings', 'holding an unknown value', replacing('true', '"loud"')],
    ['stats', 'holding a text for a number', replacing('"moves":76', '"moves":"76"')],
  ]) {
    test(`${slot}, ${fault}, is left as it is and costs nothing else`, () => {
      const { storage, open } = visited();
      const key = `klondike:k:${slot}`;
      const spoiled = (storage.items[key] = spoil(storage.items[key]));
      const page = open();
      assert.deepEqual(remembered(page), { game: true, settings: true, stats: true, [slot]: false });

      page.play('t1fC').selector.choose('theme', 'dark');
      page.selector.catchUp();
      assert.deepEqual(page.errorCodes, ['bad-storage']);
      assert.match(page.heard('error')[0].message, RegExp(`^${key} cannot be read`));
      assert.equal(storage.items[key], spoiled);

      const next = open();
      assert.deepEqual([next.errorCodes, next.moves, next.stats], [[], page.moves, page.stats]);
      assert.equal(next.options.current.theme, 'dark');
    });
  }

  test('that a newer release writes during play is not overwritten', () => {
    const { storage, open } = visited();
    const page = open();
    const text = (storage.items['klondike:k:game'] = newer(storage.items['klondike:k:game']));
    page.play('d');
    assert.deepEqual([storage.items['klondike:k:game'], page.errorCodes], [text, ['bad-storage']]);
    assert.equal(open().moves, 'd d');
  });
});

describe('storage that refuses', () => {
  test('altogether means one error, and a game that plays', () => {
    const page = site({ deal: LADDER, autoMove: 'off' }, FORBIDDEN)().play(WIN);
    page.selector.choose('sound', true);
    page.selector.catchUp();
    assert.deepEqual(page.errorCodes, ['storage-refused']);
    assert.deepEqual([page.heard('win').length, page.stats.won, page.options.current.sound], [1, 1, true]);
  });

  test('when full means one error, and all is saved once there is room', () => {
    const { storage, open } = visited();
    const page = open();
    storage.isFull = true;
    page.selector.restart();
    page.play(WIN).selector.catchUp();
    assert.deepEqual([page.errorCodes, page.game.status], [['storage-refused'], 'won']);
    storage.isFull = false;
    page.selector.restart();
    page.play('t1fC');
    assert.deepEqual([open().moves, open().stats.played, open().stats.won], ['t1fC', 4, 2]);
  });
});

test('storage that is cleared during play stays clear of old statistics', () => {
  const { storage, open } = visited();
  const page = open();
  storage.items = {};
  page.selector.catchUp();
  assert.deepEqual([page.moves, page.stats.won, storage.items], ['d', 0, {}]);
});
