import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { linkTo } from '../../src/core/link.js';
import { dealFromSeed } from '../../src/games/klondike/engine/index.js';
import { solve } from '../../src/games/klondike/solver/index.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { LADDER, WIN } from '../games/klondike/deals.js';
import { Page, setTime, site, skipHours, useMockTime } from './page.js';

useMockTime();

const TODAY = '2025-03-10';
/** The plain seed of this day cannot be won, so its daily deal has a suffix. */
const HARD_DAY = '2025-03-12';
const DAILY = { seed: ' Daily ', autoMove: 'off', urlParam: 'deal' };
const servers = (day) => ({ deal: LADDER, day, autoMove: 'off', urlParam: 'deal' });

const dailyOf = (page) => page.statistics.daily;
const linkOf = ({ game, attempt }) => ({ deal: linkTo(klondike, game, attempt.day) });

function useZone(t, zone) {
  const { TZ } = process.env;
  t.after(() => (TZ === undefined ? delete process.env.TZ : (process.env.TZ = TZ)));
  process.env.TZ = zone;
}

const won = async (page) => page.play((await solve((await page.dealt()).game)).moves);

describe('the day', () => {
  test('is the local date, or that of time-zone', (t) => {
    useZone(t, 'UTC');
    setTime('2025-03-11T10:30Z');
    const ZONES = ['Pacific/Pago_Pago', 'Europe/Berlin', 'Pacific/Kiritimati'];
    const named = ZONES.map((timeZone) => new Page({ timeZone }).options.today);
    const local = ZONES.map((zone) => {
      process.env.TZ = zone;
      return new Page().options.today;
    });
    for (const seeds of [named, local]) assert.deepEqual(seeds, ['2025-03-10', '2025-03-11', '2025-03-12']);
  });

  test('is the one that the page names', async () => {
    for (const seed of ['daily', null]) {
      const { game, attempt } = await new Page({ seed, day: ' 2024-02-29 ' }).dealt();
      assert.deepEqual([game.seed, attempt.toRecord().day], ['2024-02-29', '2024-02-29']);
    }
  });

  for (const [name, value, message] of [
    ['day', '2025-02-29', /^day must be a date written YYYY-MM-DD, not "2025-02-29"/],
    ['day', '10.03.2025', /^day must be/],
    ['timeZone', 'Berlin', /^time-zone must be an IANA name/],
  ]) {
    test(`is today, with an error, for ${name} ${value}`, async () => {
      const page = await new Page({ seed: 'daily', [name]: value }).dealt();
      assert.match(page.heard('error')[0].message, message);
      assert.equal(page.game.seed, TODAY);
    });
  }
});

describe('a daily deal that we choose', () => {
  const verdictOn = async (page) => (await solve((await page.dealt()).game)).verdict;

  test('can be won, also after a rule is changed or "Winnable deals only" is unticked', async () => {
    setTime(`${HARD_DAY}T12:00`);
    assert.notEqual((await solve(klondike.start({ seed: HARD_DAY }))).verdict, 'winnable');
    const page = new Page({ ...DAILY, winnable: true });
    for (const choice of [
      ['winnable', false],
      ['scoring', 'vegas'],
      ['draw', 3],
    ]) {
      assert.equal(await verdictOn((await page.dealt()).choose(...choice)), 'winnable');
      assert.equal(page.attempt.day, HARD_DAY);
    }
  });

  test('keeps the cards of a day that was begun with the plain seed', async () => {
    setTime(`${HARD_DAY}T12:00`);
    const open = site({ urlParam: 'deal' });
    open({ seed: HARD_DAY }).play('d');
    const page = await open(DAILY).dealt();
    assert.deepEqual([page.game.seed, page.moves], [HARD_DAY, 'd']);
  });
});

describe("today's deal counts when it is won", () => {
  const WAYS = {
    'on the page': (open) => open(),
    'through its share link': (open, daily) => open({ seed: 1 }, linkOf(daily)),
    'through a link that does not name its day': (open, { game }) =>
      open({ seed: 1 }, { deal: linkTo(klondike, game) }),
    'through the deal chooser': async (open, { game }) => {
      const page = await open({ seed: 1 }).dealt();
      page.deal({ seed: game.seed });
      return page;
    },
    "from the element's record": (open, daily) => open({ seed: 1 }).load(daily.attempt.toRecord()),
    'from a seed that a server chose': (open, { game }) => open({ seed: game.seed }),
    'from its bare cards': async (open, { game }) => {
      const page = await open().dealt();
      await page.newGame({ deal: game.deal });
      return page;
    },
  };

  for (const [way, arrive] of Object.entries(WAYS)) {
    test(way, async () => {
      for (const day of [TODAY, HARD_DAY]) {
        setTime(`${day}T12:00`);
        const daily = await new Page(DAILY).dealt();
        assert.equal(daily.game.seed === day, day === TODAY);
        const page = await won(await arrive(site(DAILY), daily));
        assert.deepEqual(dailyOf(page), { today: day, run: 1, bestRun: 1, days: { [day]: 'won' } });
      }
    });
  }

  test('and no other deal does, even one named like it', async () => {
    const page = await new Page(DAILY).dealt();
    for (const seed of [1, `${TODAY}-3`, '2025-02-30']) {
      page.deal({ seed });
      assert.deepEqual(dailyOf(await won(page)).days, {});
    }
  });

  test("under the server's mark, which its link and record carry to other pages", () => {
    const marked = new Page(servers(TODAY));
    const plain = { seed: 1, autoMove: 'off', urlParam: 'deal' };
    const others = [
      new Page(plain, { query: linkOf(marked) }),
      new Page(plain).load(marked.attempt.toRecord()),
    ];
    for (const page of [marked, ...others]) assert.equal(dailyOf(page.play(WIN)).run, 1);
  });

  test('on a page that has no daily, from its bare cards', () => {
    assert.equal(new Page({ deal: dealFromSeed(TODAY) }).attempt.day, TODAY);
  });
});

describe('the streak', () => {
  const winOn = (open, day, when = `${day}T12:00`) => {
    setTime(when);
    return open(servers(day)).play(WIN);
  };

  test('counts days won in a row, each once, until a day is missed', () => {
    const open = site();
    const page = winOn(open, TODAY);
    page.restart();
    const runs = [dailyOf(page.play(WIN)).run];
    for (const day of ['2025-03-11', '2025-03-13']) {
      setTime(`${day}T08:00`);
      runs.push(dailyOf(open()).run, dailyOf(winOn(open, day)).run);
    }
    assert.deepEqual([runs, dailyOf(open()).bestRun], [[1, 1, 2, 0, 1], 2]);
  });

  test('goes on over the end of a year', () => {
    const open = site();
    winOn(open, '2025-12-31');
    assert.equal(dailyOf(winOn(open, '2026-01-01')).run, 2);
  });

  test('is not lengthened by a day that is won later, which still shows as won', () => {
    const open = site();
    winOn(open, '2025-03-08');
    open(servers('2025-03-07')).play('d');
    winOn(open, TODAY);
    assert.deepEqual(dailyOf(winOn(open, '2025-03-09', `${TODAY}T13:00`)), {
      today: TODAY,
      run: 1,
      bestRun: 1,
      days: { '2025-03-07': 'begun', '2025-03-08': 'won', '2025-03-09': 'won', [TODAY]: 'won' },
    });
  });

  for (const [begun, finished, run] of [
    ['2025-03-10T23:58', '2025-03-11T00:20', 1],
    ['2025-03-10T23:58', '2025-03-11T09:00', 0],
    ['2025-03-11T00:00:20', '2025-03-11T00:20', 1],
    ['2025-03-11T00:10', '2025-03-11T00:20', 0],
  ]) {
    test(`is ${run} for a game begun at ${begun} and won at ${finished}`, () => {
      setTime(`${begun}Z`);
      const page = new Page({ ...servers(TODAY), timeZone: 'UTC' }).play(WIN[0]);
      setTime(`${finished}Z`);
      assert.equal(dailyOf(page.play(WIN.slice(1))).run, run);
    });
  }

  test("counts the page's day while it is today anywhere on earth, unless the page names its zone", (t) => {
    useZone(t, 'Asia/Tokyo');
    const winAt = (moment, timeZone) => {
      setTime(moment);
      return dailyOf(new Page({ ...servers(TODAY), timeZone }).play(WIN));
    };
    assert.deepEqual(winAt('2025-03-11T09:00'), {
      today: TODAY,
      run: 1,
      bestRun: 1,
      days: { [TODAY]: 'won' },
    });
    const late = [winAt('2025-03-11T21:05'), winAt('2025-03-11T13:05', 'America/New_York')];
    assert.deepEqual(
      [winAt('2025-03-11T20:55'), ...late].map(({ run }) => run),
      [1, 0, 0],
    );
  });

  test('counts a day that the page names in `newGame` in the same way', async (t) => {
    useZone(t, 'Asia/Tokyo');
    setTime('2025-03-11T09:00');
    const page = new Page({ defer: true, autoMove: 'off' });
    await assert.rejects(page.newGame({ deal: 'AS', day: '2025-03-11' }), { code: 'bad-deal' });
    await page.newGame({ deal: LADDER, day: TODAY });
    assert.equal(dailyOf(page.play(WIN)).run, 1);
  });

  test('is not touched by a future date that is won ahead of time', async () => {
    const page = new Page({ autoMove: 'off', winnable: true });
    for (const seed of ['2025-03-11', '2025-03-20']) await won(page.deal({ seed }));
    await page.newGame({ day: '2025-03-21' });
    assert.deepEqual([dailyOf(await won(page)).days, page.stats.won], [{}, 3]);
  });

  test("is not blocked by a win with the device's clock a year ahead", () => {
    const open = site();
    winOn(open, '2025-03-09');
    winOn(open, '2026-03-10');
    assert.equal(dailyOf(winOn(open, TODAY)).run, 2);
    assert.equal(dailyOf(winOn(open, '2025-03-11')).run, 3);
  });

  test('is erased with the statistics', () => {
    const page = winOn(site(), TODAY);
    page.statistics.reset();
    assert.deepEqual(dailyOf(page.reload()), { today: TODAY, run: 0, bestRun: 0, days: {} });
  });
});

describe('midnight', () => {
  const PLAIN = { seed: 'daily' };
  const lateGame = async (open) => {
    setTime(`${TODAY}T23:58`);
    const page = (await open().dealt()).play('d');
    setTime('2025-03-11T00:01');
    return page;
  };

  test("leaves a begun game on the table, whatever a tab with the new day's deal does", async () => {
    const open = site(PLAIN);
    const first = await lateGame(open);
    const second = (await open().dealt()).play('d d');
    first.pageWatcher.checkDay();
    first.set({ theme: 'dark' }).catchUp();
    assert.deepEqual([first.game.seed, first.moves, second.game.seed], [TODAY, 'd', '2025-03-11']);
    first.commands.today.run();
    assert.deepEqual([first.moves, first.unfinishedSeeds, first.stats.played], ['d d', [TODAY], 2]);
  });

  test('a reload returns to that game, and a new tab offers the way back to it', async () => {
    const open = site(PLAIN);
    assert.equal((await lateGame(open)).reload().moves, 'd');
    const page = await open().dealt();
    assert.deepEqual([page.game.seed, page.session.canUndo], ['2025-03-11', false]);
    page.commands.back.run();
    assert.deepEqual([page.game.seed, page.moves], [TODAY, 'd']);
  });

  test("an untouched deal gives way to the new day's, in an open tab and on a reload", async () => {
    const [open, other] = [await site(PLAIN)().dealt(), await site(PLAIN)().dealt()];
    skipHours(20);
    open.pageWatcher.checkDay();
    for (const page of [open, other.reload()]) assert.equal((await page.dealt()).game.seed, '2025-03-11');
  });

  test('is noticed even if it passes during the search for the deal', async () => {
    const page = new Page(PLAIN);
    skipHours(20);
    page.pageWatcher.checkDay();
    (await page.dealt()).pageWatcher.checkDay();
    assert.equal((await page.dealt()).game.seed, '2025-03-11');
  });

  test('does not move a page that names its day', async () => {
    const page = await new Page({ ...PLAIN, day: TODAY }).dealt();
    skipHours(48);
    page.pageWatcher.checkDay();
    assert.equal((await page.dealt()).game.seed, TODAY);
  });
});
