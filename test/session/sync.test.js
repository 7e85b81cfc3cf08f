import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { seededRandom } from '../../src/core/random.js';
import { readData } from '../data/index.js';
import { CLIMB, LADDER, WIN } from '../games/klondike/deals.js';
import { FakeStorage, Page, site, useMockTime, wait } from './page.js';

useMockTime();

const PAGE = { seed: 1, autoMove: 'off' };
const device = (attributes) => site(PAGE)(attributes);
const dataOf = (page) => page.store.exportData();
const take = (page, ...all) => (all.forEach((data) => page.importData(data)), page);

function sync(a, b) {
  take(b, dataOf(a));
  take(a, dataOf(b));
}

function win(page, day) {
  const record = { format: 'klondike', version: 1, deal: LADDER, moves: WIN.slice(0, -1), day };
  return page.load(record).play(WIN.at(-1));
}

/** Begins games, each of which loses the one before. */
function begin(page, count) {
  for (let game = 0; game < count; game++) {
    void page.newGame({ seed: game });
    page.play('d');
  }
  return page;
}

describe("another device's data", () => {
  test('brings its game, settings, statistics and days, and they outlast a reload', () => {
    const phone = begin(win(device(), '2025-03-10'), 1).play('d');
    phone.choose('theme', 'dark');
    wait(3000);
    phone.session.setPaused(true);
    const desk = take(device(), JSON.stringify(dataOf(phone)));
    for (const page of [desk, desk.reload()]) {
      assert.deepEqual(page.attempt.toRecord(), phone.attempt.toRecord());
      assert.deepEqual(
        [page.stats, page.statistics.daily.run, page.options.current.theme],
        [phone.stats, 1, 'dark'],
      );
    }
  });

  test('needs no storage, also on a page that waits for it before it deals', () => {
    const data = dataOf(new Page(PAGE).play('d d'));
    const page = take(new Page({ ...PAGE, defer: true }), data).set({ defer: false });
    assert.deepEqual([page.moves, page.stats.played, page.storage.names()], ['d d', 1, []]);
    assert.deepEqual(dataOf(page.set({ storageKey: 'k' }).reload({ storageKey: 'k' })), data);
  });

  test('loses neither game when both have begun one in the same slot', () => {
    const [phone, desk] = [device().play('d'), device()];
    wait(10);
    sync(phone, desk.play('d d'));
    for (const page of [phone, desk]) {
      assert.deepEqual([page.moves, page.unfinished.map(({ moveCount }) => moveCount)], ['d d', [1]]);
    }
  });

  for (const [after, goOn] of Object.entries({
    'and nothing else': (page) => page,
    'and then dealt another': (page) => page.deal(),
  })) {
    test(`keeps a win over a later move in an old copy, when the winner has won ${after}`, () => {
      const [phone, desk] = [device({ deal: LADDER }).play(WIN[0]), device({ deal: LADDER })];
      sync(phone, desk);
      const record = goOn(phone.play(WIN.slice(1))).attempt.toRecord();
      wait(60_000);
      sync(desk.play('d'), phone);
      for (const page of [phone, desk, phone.reload(), desk.reload()]) {
        assert.deepEqual([page.attempt.toRecord(), page.stats.played, page.unfinished], [record, 1, []]);
      }
    });
  }

  describe('and a game in a spare slot', () => {
    function inSpareSlot() {
      const phone = device({ deal: LADDER }).play(WIN[0]);
      wait(10);
      const desk = device({ deal: LADDER }).play('d');
      take(phone, dataOf(desk)).commands.back.run();
      return { phone, desk };
    }

    test('which outlasts a reset, and whose win is counted and exported', () => {
      const { phone, desk } = inSpareSlot();
      phone.statistics.reset();
      const { id } = take(phone, dataOf(desk)).reload().attempt;
      assert.deepEqual([id, phone.play(WIN.slice(1)).stats.won], [phone.attempt.id, 1]);
      assert.ok(dataOf(phone).tables.some(({ round }) => round.stage === 'won'));
    });

    test('whose restart is not undone by a copy of the same data', () => {
      const { phone } = inSpareSlot();
      const { saves } = phone.restart();
      assert.deepEqual([take(phone, dataOf(phone)).moves, phone.saves], ['', saves]);
    });
  });

  test('takes a game off the unfinished list when it was won in another slot', () => {
    const phone = device({ deal: LADDER }).play(WIN[0]);
    const desk = device().load(phone.attempt.toRecord()).play(WIN.slice(1));
    assert.deepEqual(take(phone.set({ deal: null, seed: 2 }), dataOf(desk)).unfinished, []);
  });

  test('does not bring back a setting that was taken back since', () => {
    const [phone, desk] = [device(), device()];
    phone.choose('theme', 'dark');
    sync(phone, desk);
    desk.choose('theme', 'felt');
    sync(phone, desk);
    assert.deepEqual(
      [phone, desk].map(({ options }) => options.current.theme),
      ['felt', 'felt'],
    );
  });

  test('counts each game once, also those that went from one to the other and were then summed up', () => {
    const [phone, desk] = [begin(device(), 260), device()];
    sync(phone, desk);
    sync(phone, begin(desk, 260));
    sync(begin(phone, 60), desk);
    assert.deepEqual([phone.stats.played, phone.stats], [580, desk.stats]);
  });

  test('carries a reset, which erases only what was known where it was made', () => {
    const [phone, desk, tablet] = [win(device(), '2025-03-10'), win(device()), win(device())];
    sync(phone, desk);
    const before = dataOf(desk);
    phone.statistics.reset();
    sync(phone, win(desk, '2025-03-09'));
    assert.deepEqual(
      [take(phone, before).stats.won, desk.stats.won, desk.statistics.daily.days],
      [1, 1, { '2025-03-09': 'won' }],
    );
    assert.equal(take(tablet, dataOf(phone)).stats.won, 2);
  });

  test('gives back to a device what its full storage had lost', () => {
    const [phone, desk] = [begin(device(), 2), device()];
    sync(phone, desk);
    phone.storage.isFull = true;
    sync(win(phone, '2025-03-10'), desk);
    phone.close();
    phone.storage.isFull = false;
    const again = new Page({ ...PAGE, storageKey: 'k' }, { storage: phone.storage });
    sync(begin(again, 1), desk);
    assert.deepEqual([desk.stats.played, desk.statistics.daily.run, again.stats], [4, 1, desk.stats]);
  });

  test('does not count the sums in a full storage anew on each visit', () => {
    const phone = begin(device(), 260);
    phone.storage.isFull = true;
    const data = dataOf(phone);
    assert.equal(take(phone.reload(), data).stats.played, 260);
  });

  test('leaves a game that is finishing to the device that it is on', () => {
    const phone = new Page({ deal: LADDER }).play(CLIMB);
    const desk = take(new Page({ deal: LADDER, defer: true }), dataOf(phone)).set({ defer: false });
    take(phone, dataOf(desk)).settle();
    wait(5000);
    assert.deepEqual(
      [phone, desk].map((page) => page.heard('win').length),
      [1, 0],
    );
  });

  test('as version 1 wrote it still opens', () => {
    const page = take(device(), readData('exported-v1'));
    assert.deepEqual([page.moves, page.stats.played, page.stats.won], ['d d', 3, 1]);
    assert.deepEqual(
      [page.options.current.theme, page.statistics.daily.days],
      ['dark', { '2025-03-10': 'won' }],
    );
  });
});

test('merging gives the same in any order and with any repeats', ({ mock }) => {
  // Ties are settled by the ids of games, so these are seeded too.
  const nextNumber = seededRandom('ids');
  mock.method(crypto, 'getRandomValues', (numbers) => numbers.map(() => nextNumber(2 ** 32)));
  const ACTS = [
    (page) => page.attempt.isWon || page.play(page.game.legalMoves()[0]),
    (page) => page.attempt.isWon || page.play(page.game.legalMoves()[0]),
    (page) => begin(page, 1),
    (page) => page.restart(),
    (page) => win(page),
    (page, turn) => page.deal({ seed: `2025-03-0${1 + (turn % 2)}` }),
    (page, turn) => page.choose('theme', ['felt', 'dark', 'light'][turn % 3]),
    (page) => page.session.undo(),
    (page) => page.statistics.reset(),
    (page, turn, pages) => take(page, dataOf(pages[turn % 3])),
    (page, turn, pages) => take(page, dataOf(pages[turn % 3])),
  ];
  const turns = fc.array(fc.tuple(fc.nat(2), fc.nat(ACTS.length - 1), fc.nat(5)), {
    minLength: 10,
    maxLength: 25,
  });
  const property = fc.property(turns, fc.infiniteStream(fc.nat()), (list, random) => {
    const pages = [device(), device(), new Page(PAGE)];
    const exports = list.map(([who, act, turn]) => {
      ACTS[act](pages[who], turn, pages);
      wait((turn % 2) * 5);
      return dataOf(pages[who]);
    });
    const shuffled = [...exports, ...exports]
      .map((data) => [random.next().value, data])
      .sort(([a], [b]) => a - b)
      .map(([, data]) => data);
    const merged = (all) => take(device({ defer: true }), ...all);
    const [inOrder, outOfOrder] = [merged(exports), merged(shuffled)];
    assert.equal(JSON.stringify(dataOf(outOfOrder)), JSON.stringify(dataOf(inOrder)));
    assert.deepEqual(outOfOrder.stats, inOrder.stats);

    const [a, b] = pages;
    const [ofA, ofB] = [dataOf(a), dataOf(b)];
    assert.deepEqual(dataOf(take(a, ofB)), dataOf(take(b, ofA)));
    for (const page of pages) page.close();
  });
  fc.assert(property, { seed: 14, numRuns: Number(process.env.RUNS ?? 25) });
});

describe('bad data is refused by name, and nothing of it is taken', () => {
  const changed = (change) => () => {
    const source = win(device());
    source.choose('theme', 'dark');
    const data = dataOf(source);
    change(data);
    return data;
  };
  const logOf = ({ results }) => Object.values(results)[0];
  for (const [message, make, code = 'bad-data'] of [
    [/is not JSON/, () => '{"format":'],
    [/is an object, not null/, () => undefined],
    [/format is "klondike-data", not "klondike"/, () => device().attempt.toRecord()],
    [/version 2 needs a newer release/, changed((data) => (data.version = 2))],
    [/tables are a list/, changed((data) => delete data.tables)],
    [/has 61 tables/, changed((data) => (data.tables = Array(61).fill(data.tables[0])))],
    [/table 1 is damaged in the field "id"/, changed(({ tables }) => (tables[0].id = 'x:other'))],
    [/table 1 is damaged in the field "stamp"/, changed(({ tables }) => (tables[0].stamp = 8.64e15))],
    [/field "round.record.deal"/, changed(({ tables }) => delete tables[0].round.record.deal)],
    [/table 1 does not replay/, changed(({ tables }) => (tables[0].round.record.moves = 'r'))],
    [/results of device/, changed((data) => (logOf(data).entries[0].timeMs = -5))],
    [/choice "theme.felt" is damaged/, changed(({ choices }) => (choices['theme.felt'].value = '<b>'))],
    [
      /results of device ".*" are damaged in the field "entries.0.result"/,
      changed((data) => (logOf(data).entries[0].result = 'drawn')),
    ],
    [
      /device "__proto__"/,
      () => JSON.stringify(changed(() => {})()).replace(/("results":\{)"\w+"/, '$1"__proto__"'),
    ],
    [/over 2,000,000 characters/, () => ' '.repeat(2_000_001), 'too-large'],
    [/over 2,000,000 characters/, changed((data) => (data.padding = 'x'.repeat(2_000_000))), 'too-large'],
  ]) {
    test(String(message), () => {
      const page = device().play('d');
      const state = () => structuredClone([dataOf(page), page.storage.items, page.saves, page.moves]);
      const before = state();
      assert.throws(() => page.importData(make()), { code, message });
      assert.deepEqual(state(), before);
    });
  }
});

test('the data is said to have changed when it has, and only then', () => {
  const open = site(PAGE);
  const page = open();
  const tells = (act) => {
    const { saves } = page;
    act();
    return page.saves > saves;
  };
  const other = dataOf(device().play('d d d'));
  const acts = [
    () => page.restart(),
    () => page.play('d'),
    () => wait(3000),
    () => page.choose('sound', true),
    () => take(page, other),
    () => take(page, other, dataOf(page)),
    () => page.statistics.reset(),
  ];
  assert.deepEqual([page.saves, ...acts.map(tells)], [0, false, true, false, true, true, false, true]);
});

describe('clearing the storage', () => {
  test('erases all under the key and no other, and leaves the game on the table', () => {
    const storage = new FakeStorage({ 'klondike:k:b:table.x': '{}', mine: '1' });
    const tabStorage = new FakeStorage();
    const page = take(new Page({ ...PAGE, storageKey: 'k' }, { storage, tabStorage }), dataOf(win(device())));
    begin(page, 2).choose('theme', 'dark');
    page.clearStorage();
    wait(2000);
    page.close();
    assert.deepEqual(
      [storage.names(), page.stats.played, page.moves],
      [['klondike:k:b:table.x', 'mine'], 0, 'd'],
    );
    assert.deepEqual([page.options.current.theme, tabStorage.names()], ['felt', []]);
  });

  test('also works just after the key was taken away', () => {
    const page = device().play('d').set({ storageKey: null });
    page.clearStorage();
    assert.deepEqual(page.play('d').storage.names(), []);
  });
});
