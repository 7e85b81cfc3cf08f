import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { LADDER, WIN } from '../games/klondike/deals.js';
import { FakeStorage, Page, site, useMockTime, wait } from './page.js';

useMockTime();

const FORBIDDEN = {
  names() {
    throw new Error('access is denied');
  },
  getItem() {
    throw new Error('access is denied');
  },
  setItem() {
    throw new Error('access is denied');
  },
};

/** A visit that stores one of everything: a win, a setting, and a game of one move. */
function visited() {
  const storage = new FakeStorage();
  const open = site({ deal: LADDER, autoMove: 'off' }, storage);
  const page = open().play(WIN);
  page.choose('sound', true);
  page.restart();
  page.play('d');
  return { storage, open };
}

const remembered = (page) => ({
  game: page.moves === 'd',
  settings: page.options.current.sound,
  stats: page.stats.won === 1,
});

test('without storage-key, storage is not touched', () => {
  const page = new Page(
    { deal: LADDER, autoMove: 'off' },
    { storage: FORBIDDEN, tabStorage: FORBIDDEN },
  ).play(WIN);
  page.choose('sound', true);
  page.catchUp();
  assert.deepEqual([page.errorCodes, page.stats.won], [[], 1]);
});

test('all is kept under the key, and another key shares none of it', () => {
  const { storage, open } = visited();
  for (const name of storage.names()) assert.match(name, /^klondike:k:(table|result|choice)\.[^:]+$/);
  const page = open();
  assert.deepEqual(remembered(page), { game: true, settings: true, stats: true });
  for (const storageKey of ['other', 'k:table', 'k:result']) {
    const other = open({ storageKey });
    assert.deepEqual(remembered(other), { game: false, settings: false, stats: false });
    other.play('t1fC');
  }
  assert.deepEqual([open().stats.played, open().errorCodes], [2, []]);
});

test('a reload at any moment changes nothing that the player can do', () => {
  const ACTIONS = {
    move: (page, pick) => {
      const moves = page.game.legalMoves();
      if (moves.length) page.play(moves[pick % moves.length]).settle();
    },
    undo: (page) => page.session.undo(),
    redo: (page) => page.session.redo() && page.settle(),
    restart: (page) => page.restart(),
  };
  const state = ({ moves, attempt, session, stats }) => [
    [moves, attempt.toRecord().undosUsed, session.canUndo, session.canRedo],
    { ...stats, bestTimeMs: null },
  ];
  const steps = fc.tuple(
    fc.constantFrom('move', 'move', 'undo', ...Object.keys(ACTIONS)),
    fc.nat(),
    fc.boolean(),
  );
  const property = fc.property(fc.array(steps, { maxLength: 30, size: 'max' }), (list) => {
    const attributes = { deal: LADDER, autoMove: 'aces', scoring: 'vegas' };
    const steady = new Page(attributes);
    let reloaded = site(attributes)();
    for (const [name, pick, reloads] of list) {
      for (const page of [steady, reloaded]) ACTIONS[name](page, pick);
      if (reloads) reloaded = reloaded.reload();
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
    assert.equal(open().attempt.elapsedMs, 1500);
    page.session.setShown(false);
    assert.equal(open().attempt.elapsedMs, 2200);
  });

  test('keeps the time spent thinking after a reload', () => {
    const open = site({ seed: 1 });
    open().play('d').session.setShown(false);
    const page = open();
    wait(3000);
    page.session.setShown(false);
    assert.equal(open().attempt.elapsedMs, 3000);
  });
});

describe('unreadable data', () => {
  const KINDS = { game: ':table.', settings: ':choice.', stats: '.won.' };
  const itemOf = (storage, kind) => storage.names().find((name) => name.includes(KINDS[kind]));
  const cutShort = (text) => text.slice(0, -9);
  const newer = (text) => text.replace('"version":2', '"version":3');
  const replacing = (pattern, by) => (text) => text.replace(pattern, by);

  for (const [kind, fault, spoil] of [
    ...Object.keys(KINDS).flatMap((kind) => [
      [kind, 'cut short', cutShort],
      [kind, 'from a newer release', newer],
      [kind, 'null', () => 'null'],
    ]),
    ['game', 'an empty text', () => ''],
    ['game', 'holding an illegal move', replacing('"d "', '"r "')],
    ['game', 'holding a card twice', replacing('AC', 'AD')],
    ['game', 'past its last move', replacing('"moveCount":1', '"moveCount":2')],
    ['game', 'with a redo that leads nowhere', replacing('"redoStops":[]', '"redoStops":[1]')],
    ['settings', 'holding an unknown value', replacing('true', '"loud"')],
    ['stats', 'holding a text for a number', replacing('"moves":76', '"moves":"76"')],
  ]) {
    test(`${kind}, ${fault}, is kept as it is and costs nothing else`, () => {
      const { storage, open } = visited();
      const name = itemOf(storage, kind);
      const spoiled = spoil(storage.items[name]);
      storage.items[name] = spoiled;
      const page = open();
      assert.deepEqual(remembered(page), { game: true, settings: true, stats: true, [kind]: false });

      page.play('t1fC').choose('theme', 'dark');
      page.catchUp();
      assert.deepEqual(page.errorCodes, ['bad-storage']);
      assert.ok(page.heard('error')[0].message.startsWith(`${name} cannot be read`));
      assert.ok(Object.values(storage.items).includes(spoiled));

      const next = open();
      assert.deepEqual(
        [next.moves, next.stats, next.options.current.theme],
        [page.moves, page.stats, 'dark'],
      );
      if (spoil !== newer) assert.deepEqual(next.errorCodes, []);
    });
  }

  test('that a newer release writes during play is not overwritten', () => {
    const { storage, open } = visited();
    const page = open();
    const name = itemOf(storage, 'game');
    const text = newer(storage.items[name]);
    storage.items[name] = text;
    page.play('d');
    assert.deepEqual([Object.values(storage.items).includes(text), page.errorCodes], [true, ['bad-storage']]);
    assert.equal(open().moves, 'd d');
  });

  test('a setting that is unknown here is left alone, and costs no other', () => {
    const { storage, open } = visited();
    storage.items['klondike:k:choice.confetti'] = '{"version":2,"value":true,"page":false}';
    const page = open();
    page.choose('theme', 'dark');
    assert.deepEqual([page.options.current.sound, page.errorCodes], [true, []]);
    assert.ok(storage.getItem('klondike:k:choice.confetti'));
  });
});

describe('storage that refuses', () => {
  test('altogether means one error, and a game that plays', () => {
    const page = site({ deal: LADDER, autoMove: 'off' }, FORBIDDEN)().play(WIN);
    page.choose('sound', true);
    page.catchUp();
    assert.deepEqual(page.errorCodes, ['storage-refused']);
    assert.deepEqual([page.heard('win').length, page.stats.won, page.options.current.sound], [1, 1, true]);
  });

  test('when full means one error, and all is saved once there is room', () => {
    const { storage, open } = visited();
    const page = open();
    storage.isFull = true;
    page.restart();
    page.play(WIN).catchUp();
    assert.deepEqual([page.errorCodes, page.game.status], [['storage-refused'], 'won']);
    storage.isFull = false;
    page.restart();
    page.play('t1fC');
    assert.deepEqual([open().moves, open().stats.played, open().stats.won], ['t1fC', 4, 2]);
  });

  test('from the start still has all 30 games of that time, and their choices, once there is room', () => {
    const storage = new FakeStorage();
    storage.isFull = true;
    const page = site({ seed: 1 }, storage)();
    for (let games = 0; games < 30; games++) page.play('d').commands.new.run();
    page.choose('sound', true);
    assert.equal(page.store.isFailing, true);
    storage.isFull = false;
    assert.equal(page.play('d').store.isFailing, false);
    const next = page.reload();
    assert.deepEqual([next.stats.played, next.moves, next.options.current.sound], [31, 'd', true]);
  });
});

test('storage that is cleared during play stays clear of old statistics', () => {
  const { storage, open } = visited();
  const page = open();
  storage.items = {};
  page.catchUp();
  assert.deepEqual([page.moves, page.stats.won, storage.items], ['d', 0, {}]);
});

describe('a key that is set late', () => {
  test('takes in the games, results and choices so far', () => {
    const open = site({ deal: LADDER, autoMove: 'off' });
    const page = open({ storageKey: null }).play(WIN);
    page.choose('sound', true);
    page.restart();
    page.play('d').set({ storageKey: 'k' });
    assert.deepEqual([page.moves, remembered(open())], ['d', { game: true, settings: true, stats: true }]);
  });

  test('resumes the stored game, unless another has been begun, which it then waits behind', () => {
    const { open } = visited();
    assert.equal(open({ storageKey: null }).set({ storageKey: 'k' }).moves, 'd');
    wait(100);
    const page = open({ storageKey: null }).play('t1fC').set({ storageKey: 'k' });
    assert.deepEqual([page.moves, page.stats.played], ['t1fC', 3]);
    page.commands.back.run();
    assert.equal(page.moves, 'd');
  });

  test('in place of another finds its own game, and leaves the first under its key', () => {
    const { open } = visited();
    const page = open({ storageKey: 'other' }).play('t1fC').set({ storageKey: 'k' });
    assert.deepEqual([page.moves, page.stats.played, open({ storageKey: 'other' }).moves], ['d', 2, 't1fC']);
  });
});
