import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readData } from '../data/index.js';
import { assertAccessible, assertFits, onGame, PHONE, tap, textOf, waitForText } from './browser.js';
import {
  click,
  comeBack,
  dealt,
  enterName,
  isShown,
  openGame,
  play,
  press,
  recordOf,
  rowsOf,
  see,
  storedIn,
  until,
  useReaders,
} from './leaderboard-reader.js';
import { DAY, DETOUR, startSite, winOf } from './leaderboard-server.js';

const YESTERDAY = '2031-03-08';
const TOMORROW = '2031-03-10';

const badGateway = (request, response) => response.writeHead(502).end('<h1>Bad Gateway</h1>');

describe("the daily site's page", { timeout: 600_000 }, () => {
  const visit = useReaders();

  async function arrive(test, options) {
    const site = await startSite(test);
    const deal = await site.today();
    const page = await visit(site, options);
    await dealt(page, deal.seed);
    return { site, deal, page, moves: (await winOf(deal)).moves };
  }

  async function passAd(page) {
    await click(page, '#ad button');
    await page.waitForSelector('#ad:not([open])');
  }

  async function pickDay(page, day) {
    await page.$eval('solitaire-collection', (collection) => collection.showDialog('calendar'));
    for (const button of [`[data-day="${day}"]`, '.dailies button']) {
      await page.waitForSelector(`solitaire-collection >>> ${button}`);
      await page.$eval(`solitaire-collection >>> ${button}`, (node) => node.click());
    }
  }

  it('syncs all the games under one code, and erases them all', async (test) => {
    const { site, page, moves } = await arrive(test, { viewport: PHONE });
    await click(page, '#consent .allow');
    await play(page, moves.slice(0, 1));
    const golf = await site.ask('today?game=golf');
    await openGame(page, 'golf');
    await dealt(page, golf.seed);
    await assertFits(page);
    await play(page, (await winOf(golf)).moves);
    await enterName(page, 'Ada');
    await waitForText(page, '#entry-status', 'number 1');

    await click(page, '#create-code');
    await waitForText(page, '#keeping-status', 'Synced');
    const code = await textOf(page, '#code');
    const other = await visit(site, { url: `${site.origin}/golf`, game: 'golf' });
    await click(other, '#consent .allow');
    await other.type('#typed-code', `${code}\n`);
    await until(other, ({ stats }) => stats.won === 1);
    await openGame(other, 'klondike');
    await until(other, ({ game }) => game?.moveCount === 1);

    await click(page, '#withdraw');
    await waitForText(page, '#keeping-status', 'Erased');
    assert.deepEqual(await storedIn(page), []);
  });

  it('takes a reader through a day, from a phone to a desktop', async (test) => {
    const { site, deal, page: phone, moves } = await arrive(test, { viewport: PHONE });
    assert.equal(await textOf(phone, '#today'), 'Sunday, March 9, 2031');

    // Nothing is stored before consent, and then what was played so far is.
    await play(phone, moves.slice(0, 5));
    assert.deepEqual(await storedIn(phone), []);
    await click(phone, '#consent .allow');
    const begun = await recordOf(phone);
    await phone.reload();
    await dealt(phone, deal.seed);
    assert.deepEqual([(await recordOf(phone)).id, await isShown(phone, '#consent')], [begun.id, false]);

    // A code carries the game over, however it is typed.
    await click(phone, '#create-code');
    await waitForText(phone, '#keeping-status', 'Synced');
    const code = await textOf(phone, '#code');
    const desktop = await visit(site);
    await click(desktop, '#consent .allow');
    await desktop.type('#typed-code', `${code.toLowerCase().replaceAll('-', ' ')}\n`);
    await until(desktop, (table, id) => table.game && table.toRecord().id === id, begun.id);
    assert.deepEqual((await recordOf(desktop)).moves, begun.moves);

    // One win counts for the run of days and for the board.
    const name = '<img src=x><b>&amp;';
    await play(desktop, moves.slice(5));
    await click(desktop, '#to-entry');
    await see(desktop, '#name:focus');
    await enterName(desktop, name);
    await waitForText(desktop, '#entry-status', 'You are number 1');
    assert.deepEqual(await rowsOf(desktop), [['1', name]]);
    assert.equal(await desktop.$eval('solitaire-collection', async (all) => (await all.profile()).streak), 1);

    // Share hands over the picture, and a link to the day's cards.
    await see(desktop, `#picture img[alt*="${moves.length} moves. Number 1"]`);
    await click(desktop, 'klondike-game >>> [part~="dialog"] [part~="button-share"]');
    await desktop.waitForFunction(() => globalThis.shared);
    const shared = await desktop.evaluate(async () => {
      const { url, files } = globalThis.shared;
      const { width, height } = await createImageBitmap(files[0]);
      return { url, picture: [files[0].type, width, height] };
    });
    assert.deepEqual([shared.picture, new URL(shared.url).hash], [['image/png', 1200, 630], '']);
    await assertAccessible(desktop);

    // The calendar has the server's past days, and an ad holds the next deal.
    const past = await site.ask(`days/${YESTERDAY}`);
    await pickDay(desktop, YESTERDAY);
    await see(desktop, '#ad');
    const held = await onGame(desktop, (table) => [table.game.seed, table.matches(':state(dealing)')]);
    assert.deepEqual(held, [deal.seed, true]);
    await passAd(desktop);
    await dealt(desktop, past.seed);
    await waitForText(desktop, '#past-day', 'March 8. Its board has closed');
    const isSent = desktop.waitForResponse(
      (response) => response.ok() && response.request().postData()?.includes(past.seed),
    );
    await tap(desktop, 'pile-s');

    // The phone learns of both days, and knows the row as its own.
    await isSent;
    await comeBack(phone);
    await waitForText(phone, '#entry-status', 'You are number 1');
    const { run, days } = await onGame(phone, (table) => table.daily);
    assert.deepEqual([run, days], [1, { [YESTERDAY]: 'begun', [DAY]: 'won' }]);
    await assertFits(phone);

    // A friend's link is the same daily deal.
    const friend = await visit(site, { url: shared.url, game: null });
    await dealt(friend, deal.seed);
    assert.equal((await recordOf(friend)).day, DAY);

    await click(phone, '#withdraw');
    await waitForText(phone, '#keeping-status', 'Erased');
    assert.deepEqual(await storedIn(phone), []);
  });

  it('shows an ad before a new game, but not for leaving untouched cards', async (test) => {
    const { deal, page } = await arrive(test);
    await play(page, ['d']);
    await press(page, 'new');
    await see(page, '#ad');
    assert.equal((await recordOf(page)).seed, deal.seed);
    await page.keyboard.press('Escape');
    await until(page, (table) => !table.toRecord().day);

    await pickDay(page, DAY);
    await dealt(page, deal.seed);
    assert.deepEqual([(await recordOf(page)).moves, await isShown(page, '#ad')], [['d'], false]);
  });

  it('keeps a win that is not yet named through a reload and a restart', async (test) => {
    const { page, moves } = await arrive(test);
    await play(page, moves);
    await see(page, '#entry');
    const isGuarded = () =>
      page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    assert.equal(await isGuarded(), true);
    await click(page, '#consent .allow');
    assert.equal(await isGuarded(), false);

    await page.reload();
    await see(page, '#entry');
    await onGame(page, (table) => (table.restart(), table.playMove('d')));
    await page.reload();
    await enterName(page, 'Late');
    await waitForText(page, '#entry-status', 'You are number 1');
  });

  it('keeps the best win when a worse one follows, named or not', async (test) => {
    const { site, page, moves } = await arrive(test);
    async function winWith(all) {
      await onGame(page, (table) => table.restart());
      await play(page, all);
    }
    await play(page, moves);
    await winWith([...DETOUR, ...moves]);
    await waitForText(page, '#entry label', `Won in ${moves.length} moves`);
    await enterName(page, 'Ada');
    await waitForText(page, '#entry-status', 'You are number 1');
    await winWith([...DETOUR, ...moves]);
    await comeBack(page);
    await page.waitForNetworkIdle({ idleTime: 100 });
    assert.deepEqual(
      [await textOf(page, '#entry-status'), await isShown(page, '#entry')],
      ['Checked. You are number 1.', false],
    );
    assert.deepEqual(
      (await site.today()).wins.map(({ moveCount }) => moveCount),
      [moves.length],
    );
  });

  it('syncs the moves that were made just before the tab closed', async (test) => {
    const { site, page } = await arrive(test);
    await click(page, '#consent .allow');
    await click(page, '#create-code');
    await waitForText(page, '#keeping-status', 'Synced');
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const code = await textOf(page, '#code');
    const isWritten = new Promise((resolve) => {
      site.proxy.answer = async (request, response, pass) => {
        await pass(request, response);
        if (request.url.endsWith('/write')) resolve();
      };
    });
    await play(page, ['d', 'd']);
    await page.close();
    await isWritten;
    assert.match((await site.sync('read', { code })).data, /"moveCount":2/);
  });

  it("keeps the server's copy when the collection is erased here", async (test) => {
    const { site, page } = await arrive(test);
    await click(page, '#consent .allow');
    await play(page, ['d', 'd']);
    await click(page, '#create-code');
    await waitForText(page, '#keeping-status', 'Synced');
    await page.$eval('solitaire-collection', async (collection) => {
      await collection.clearStorage();
      collection.current.restart();
      document.querySelector('#keeping-status').textContent = '';
    });
    await comeBack(page);
    await waitForText(page, '#keeping-status', 'Synced');
    assert.match((await site.sync('read', { code: await textOf(page, '#code') })).data, /"moveCount":2/);
  });

  it('takes the copy that a code held before the site had a collection', async (test) => {
    const { site, page } = await arrive(test);
    const { code } = await site.sync('create');
    const { golf, spider } = readData('family-v1');
    await site.sync('write', {
      code,
      version: 0,
      data: JSON.stringify({ golf: golf.exported, spider: spider.exported }),
    });
    await click(page, '#consent .allow');
    await page.type('#typed-code', `${code}\n`);
    await waitForText(page, '#keeping-status', 'Synced');
    assert.equal(await page.$eval('solitaire-collection', async (all) => (await all.profile()).won), 2);
  });

  it('says what is wrong with the server, and enters a win once whatever became of the reply', async (test) => {
    const site = await startSite(test);
    const deal = await site.today();
    const onApi = (answer) => {
      site.proxy.answer = (request, response, pass) =>
        (request.url.startsWith('/api/') ? answer : pass)(request, response, pass);
    };

    onApi(badGateway);
    const page = await visit(site);
    await waitForText(page, '#trouble', "Today's deal could not be fetched: the server is having trouble.");
    site.proxy.answer = undefined;
    await click(page, '#trouble button');
    await dealt(page, deal.seed);
    await play(page, (await winOf(deal)).moves);
    await enterName(page, '\u3164');
    await waitForText(page, '#entry-status', 'Not entered: a name is');

    // The test ends the wait for a server that hangs, and not a timer.
    const isHanging = new Promise((resolve) => onApi(({ method }) => method === 'POST' && resolve()));
    await page.evaluate(() => {
      const { timeout } = AbortSignal;
      const waiting = new AbortController();
      AbortSignal.timeout = () => waiting.signal;
      globalThis.timeOut = () => ((AbortSignal.timeout = timeout), waiting.abort());
    });
    await enterName(page, 'Patient');
    await waitForText(page, '#entry-status', 'Checking');
    await isHanging;
    onApi(badGateway);
    await page.evaluate(() => globalThis.timeOut());
    await waitForText(page, '#entry-status', 'not confirmed: the server is taking too long');

    // The site saves the win, and a proxy loses its reply.
    onApi((request, response, pass) => {
      void pass(request, { writeHead: () => ({ end: () => badGateway(request, response) }) });
    });
    await enterName(page, 'Patient');
    await waitForText(page, '#entry-status', 'not confirmed: the server is having trouble');
    site.proxy.answer = (request, response, pass) =>
      (request.method === 'POST' ? pass : badGateway)(request, response);
    await enterName(page, 'Patient');
    await waitForText(page, '#entry-status', 'You are number 1');
    assert.deepEqual(await rowsOf(page), [['1', 'Patient']]);
  });

  it('deals the new day in a tab left overnight, and only offers it in mid-game', async (test) => {
    const { site, deal, page } = await arrive(test);
    async function sleepUntil(time) {
      site.clock.time = time;
      await page.evaluate((to) => globalThis.setClock(to), time);
      await comeBack(page);
      return site.today();
    }

    const second = await sleepUntil(`${TOMORROW}T08:00Z`);
    assert.notEqual(second.seed, deal.seed);
    await dealt(page, second.seed);
    assert.equal(await textOf(page, '#today'), 'Monday, March 10, 2031');

    await play(page, ['d']);
    await sleepUntil('2031-03-11T00:30Z');
    await waitForText(page, '#past-day', 'March 10. Its board closes within the hour');
    const third = await sleepUntil('2031-03-11T08:00Z');
    await waitForText(page, '#past-day', 'Its board has closed');
    assert.deepEqual((await recordOf(page)).moves, ['d']);
    await click(page, '#past-day button');
    await passAd(page);
    await dealt(page, third.seed);
    await page.waitForSelector('#past-day', { hidden: true });
  });

  it('shows place 22 its row, and gives the widest and tallest names one line', async (test) => {
    const { site, deal, page, moves } = await arrive(test, { viewport: PHONE });
    const win = await winOf(deal);
    const names = ['\ufdfd'.repeat(24), `a${'\u0489'.repeat(23)}`, ...Array(19).fill('Early')];
    for (const [index, name] of names.entries()) {
      const detours = Array(index).fill(DETOUR).flat();
      await site.enter(DAY, name, { ...win, id: `win ${index}`, moves: [...detours, ...moves] });
    }
    // Loaded, since to play so many moves would only be slow.
    const slowest = { ...win, moves: [...Array(21).fill(DETOUR).flat(), ...moves] };
    await onGame(page, (table, record) => table.load(record), slowest);
    await enterName(page, 'Last');
    await waitForText(page, '#entry-status', 'You are number 22');
    assert.deepEqual((await rowsOf(page)).slice(19), [
      ['20', 'Early'],
      ['22', 'Last'],
    ]);
    const heights = await page.$$eval('tbody tr', (rows) => rows.map((row) => row.offsetHeight));
    assert.ok(Math.max(...heights) < 45, String(heights));
    await assertFits(page);
    await assertAccessible(page);
  });

  it('syncs again after a conflict, and stops when the copy is erased elsewhere', async (test) => {
    const { site, page } = await arrive(test);
    const { code } = await site.sync('create');
    await click(page, '#consent .allow');
    await play(page, ['d']);
    await page.type('#typed-code', 'my code\n');
    await waitForText(page, '#keeping-status', 'a code is 20 letters and digits');

    site.proxy.answer = async (request, response, pass) => {
      if (request.url.endsWith('/write')) {
        site.proxy.answer = undefined;
        await site.sync('write', { code, version: 0, data: '' });
      }
      return pass(request, response);
    };
    await page.locator('#typed-code').fill(code);
    await page.keyboard.press('Enter');
    await waitForText(page, '#keeping-status', 'Synced');
    const { version, data } = await site.sync('read', { code });
    assert.ok(version >= 2 && data.includes((await recordOf(page)).id), data);

    await site.sync('erase', { code });
    await comeBack(page);
    await waitForText(page, '#keeping-status', 'Syncing has stopped');
    assert.equal(await isShown(page, '#create-code'), true);
  });
});
