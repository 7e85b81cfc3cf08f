import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { playAll } from '../../src/core/game.js';
import { readTypedDeal } from '../../src/core/typed-deal.js';
import { Game as Klondike, decodeLink } from '../../src/games/klondike/engine/index.js';
import { defineGame, fixedLayout, moveCards } from '../../src/kit/index.js';
import { createTranslator } from '../../src/locales/translator.js';
import { hintText } from '../../src/table/speech.js';
import { FakeStorage, Page, setTime, until, useMockTime } from '../session/page.js';
import { Player } from '../table/player.js';
import { fortyThieves, neighbours, solveNeighbours } from './games.js';

useMockTime();

const thieves = defineGame(fortyThieves);
const row = defineGame(neighbours);
const solvedRow = defineGame({ ...neighbours, solve: solveNeighbours });

const EASY = 'AS 2S AH 2H 3S 4S 3H 4H';
const WIN = ['p1p3', 'p2p4', 'p5p7', 'p6p8'];
/** The aces can be paired, but nothing else. */
const DOOMED = 'AS AH 2S 3S 4S 2H 3H 4H';

const drawAll = (game) => playAll(game, Array(game.position.piles.s.length).fill('sw'));

describe('the engine of a definition', () => {
  test('is won, lost or playing, and reads moves however they are typed', () => {
    assert.equal(playAll(row.start({ deal: EASY }), [' P1 P3', 'p2p4:1']).moves.join(), 'p1p3,p2p4');
    assert.equal(playAll(row.start({ deal: EASY }), WIN).status, 'won');
    assert.equal(row.start({ deal: DOOMED }).play('p1p2').status, 'lost');
    assert.throws(() => row.start({ deal: EASY }).play('p1p2'), { code: 'illegal-move' });
  });

  test('shuffles one deck as the built-in games do', () => {
    const oneDeck = { ...fortyThieves, deck: undefined };
    assert.equal(defineGame(oneDeck).start({ seed: 7 }).deal, Klondike.start({ seed: 7 }).deal);
  });

  test('moves the last cards of a pile when a move asks for more', () => {
    const { s: stock } = thieves.start({ seed: 1 }).position.piles;
    const last = stock.slice(0, 2);
    const { piles } = moveCards({ piles: { s: last, w: [] } }, { from: 's', to: 'w', count: 3 });
    assert.deepEqual(piles, { s: [], w: last });
  });

  test('verifies records, and refuses an altered one', () => {
    const record = playAll(row.start({ deal: EASY }), WIN).toRecord();
    assert.equal(row.verify(JSON.stringify(record), { deal: EASY }).status, 'won');
    assert.throws(() => row.verify(record, { deal: DOOMED }), { code: 'mismatch' });
    assert.throws(() => row.verify({ ...record, moves: ['p1p8'] }), { code: 'illegal-move' });
    assert.throws(() => thieves.verify(record), { code: 'bad-record' });
  });

  test('has links under a name with a hyphen, for a seed, a day and an exact deal of two decks', () => {
    const game = thieves.start({ seed: 'a-1' });
    const link = thieves.encodeLink(game, { day: '2025-03-10' });
    assert.match(link, /^forty-thieves-2-2025-03-10-0-sa-1-/);
    assert.deepEqual(thieves.decodeLink(`https://example.com/?deal=${link}`), {
      seed: 'a-1',
      deal: game.deal,
      rules: {},
      day: '2025-03-10',
    });
    assert.equal(thieves.decodeLink(thieves.encodeLink(thieves.start({ deal: game.deal }))).deal, game.deal);
    assert.throws(() => decodeLink(link), /the link is for forty-thieves, not klondike/);
  });

  test("reads a typed number that has the game's name before it", () => {
    const headers = [{ language: 'en', named: 'Deal {seed}', exact: '', done: '', difficulties: [] }];
    assert.deepEqual(readTypedDeal(thieves, {}, 'Forty Thieves #12', headers), { seed: '12' });
  });
});

describe('the table of a definition', () => {
  const start = thieves.start({ seed: 1 });
  const t = createTranslator('en', null, thieves);

  test('hides the stock, draws at a tap, and redeals once', () => {
    assert.ok(thieves.piles(start)[0].cards.every(({ face }) => !face));
    assert.equal(new Player(thieves, start).tap('s').heard, 'sw');
    assert.equal(new Player(thieves, drawAll(start)).tap('s').heard, 's');
    assert.deepEqual(thieves.movesFrom(drawAll(drawAll(start).play('s')), { pile: 's' }), []);
  });

  test('says why a stock that has cards gives none', () => {
    const game = defineGame({ ...fortyThieves, moves: () => [] });
    const refusal = game.speech.refusal(t, game.start({ seed: 1 }), { pile: 's' });
    assert.equal(refusal, 'You can’t draw from the stock right now.');
  });

  test('sends a tapped card to a foundation first, and a drop on any foundation to the right one', () => {
    const cards = [...fortyThieves.deck];
    for (const [place, face] of [
      [3, 'AS'],
      [7, '2S'],
      [11, '3S'],
    ]) {
      const from = cards.lastIndexOf(face);
      [cards[place], cards[from]] = [cards[from], cards[place]];
    }
    const player = new Player(thieves, thieves.start({ deal: cards.join(' ') }));
    assert.equal(player.tap('AS').press('2S').carry('f8').release().heard, 't1f1 t2f1');
  });

  test('lets the player choose both cards of a pair', () => {
    assert.equal(new Player(row, row.start({ deal: EASY })).tap('AS AH').heard, '+AS p1p3');
  });

  test('also sees a pair when the stock fills its places at once', () => {
    const refilled = defineGame({
      ...neighbours,
      deck: [...neighbours.deck, '5S', '5H'],
      piles: [...neighbours.piles, { kind: 'stock', ids: ['s'] }],
      layout: fixedLayout(
        Object.fromEntries([...neighbours.piles[0].ids, 'f', 's'].map((id, index) => [id, [index, 0]])),
      ),
      deal: (cards) => ({ piles: { ...neighbours.deal(cards).piles, s: cards.slice(8) } }),
      play: (position, move) =>
        [move.from, move.to].reduce(
          (next, to) => moveCards(next, { from: 's', to }),
          neighbours.play(position, move),
        ),
    });
    const player = new Player(refilled, refilled.start({ deal: `${EASY} 5S 5H` }));
    assert.equal(player.tap('AS AH').heard, '+AS p1p3');
    assert.ok(refilled.hasPairs());
  });

  test('keeps every pile on the table and apart, even with more piles above than columns', () => {
    const crowded = [...fortyThieves.piles, { kind: 'cell', ids: ['c1', 'c2', 'c3'] }];
    const room = { width: 800, height: 700 };
    for (const game of [thieves, row, defineGame({ ...fortyThieves, piles: crowded })]) {
      const boxes = Object.values(new Player(game, game.start({ seed: 1 }), { room }).layout.piles).map(
        ({ box }) => box,
      );
      for (const a of boxes) {
        assert.ok(a.x >= 0 && a.x + a.width <= room.width && a.y >= 0 && a.y + a.height <= room.height);
        const isOver = (b) => b !== a && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.width;
        assert.ok(!boxes.some(isOver));
      }
    }
  });

  test('has keys for the columns and the waste', () => {
    assert.deepEqual([thieves.pileKeys.piles[0], thieves.pileKeys.piles.w], ['t10', 'w']);
    assert.equal(thieves.pileKeys.help(t)[0][0], '1–9, 0, W');
    assert.deepEqual(row.pileKeys.help(t), []);
  });

  test('says what each move did', () => {
    const { speech } = thieves;
    assert.equal(speech.title(t), 'Forty Thieves');
    assert.match(speech.lastMove(t, start.play('sw')), /^The waste shows \w+ of \w+\.$/);
    assert.equal(speech.lastMove(t, drawAll(start).play('s')), 'Turned the waste over.');
    assert.equal(
      row.speech.lastMove(createTranslator('en', null, row), row.start({ deal: EASY }).play('p1p3')),
      'ace of spades and ace of hearts to pairs.',
    );
  });

  test('takes translations of its own texts, and falls back to English', () => {
    row.registerLocale('sv', { 'rule.goal': 'Ta bort alla par.' });
    const rules = (language) => row.speech.help(createTranslator(language, null, row), {}).howToPlay[0].text;
    assert.deepEqual(['sv', 'fi'].map(rules), ['Ta bort alla par.', 'Remove every pair.']);
  });

  test('has plain hints that are legal, never go round in a circle, and use no hidden card', async () => {
    let game = start;
    const positions = new Set();
    for (let hint; game.moveCount < 30 && (hint = await thieves.hint(game)); game = game.play(hint.move)) {
      assert.match(hintText(t, thieves, game, { hint }), /^[^{}]+\.$/);
      positions.add(JSON.stringify(game.position.piles));
    }
    assert.equal(positions.size, game.moveCount);
    assert.ok(game.score > 0);

    const cards = start.deal.split(' ');
    const otherStock = thieves.start({
      deal: [...cards.slice(0, 40), ...cards.slice(40).reverse()].join(' '),
    });
    assert.deepEqual(await thieves.hint(otherStock), await thieves.hint(start));
  });

  for (const kind of ['stock', 'cell']) {
    test(`gives the same plain hint whichever card a ${kind} would put in an empty column`, async () => {
      const { start, hint } = defineGame({
        name: 'gaps',
        deck: ['AS', 'KS', 'KH', 'QS'],
        piles: [
          { kind, ids: ['r'] },
          { kind: 'foundation', ids: ['f'] },
          { kind: 'column', ids: ['t1', 't2'] },
        ],
        deal: ([first, ...rest]) => ({ piles: { t1: [first], r: rest } }),
        play: (position, move) => moveCards(moveCards(position, move), { from: 'r', to: 't1' }),
        moves: ({ piles }) =>
          piles.t1.flatMap(({ rank }) =>
            rank === 1 ? { from: 't1', to: 'f' } : piles.t2.length < 2 ? { from: 't1', to: 't2' } : [],
          ),
        isWon: () => false,
      });
      // The ace can be reached in the first deal only, but the player cannot know that.
      for (const deal of ['QS KH AS KS', 'QS AS KH KS']) {
        assert.equal((await hint(start({ deal })))?.move, 't1t2');
      }
    });
  }
});

describe('the session of a definition', () => {
  const offered = ({ options }) =>
    ['rules', 'settings'].flatMap((group) => options.settingsIn(group).map(({ name }) => name));
  const NEED_SOLVER = ['winnable', 'hints', 'warnStuck'];

  test('saves the game and counts the win', () => {
    const open = (storage) => new Page({ deal: EASY, storageKey: 'k' }, { storage, variant: row });
    const storage = new FakeStorage();
    open(storage).play(WIN[0]).close();
    assert.equal(open(storage).play(WIN.slice(1)).stats.won, 1);
  });

  test("deals the date's own cards as the daily deal when there is no solver", async () => {
    setTime('2025-03-10T12:00:00Z');
    const { game, attempt } = await new Page({ seed: 'daily', timeZone: 'UTC' }, { variant: row }).dealt();
    assert.deepEqual([game.seed, attempt.day], ['2025-03-10', '2025-03-10']);
  });

  test('offers nothing that needs a missing solver, and tells a page that asks for it', async () => {
    const page = new Page({ winnable: true, difficulty: 'easy' }, { variant: row });
    assert.deepEqual(
      offered(page).filter((name) => [...NEED_SOLVER, 'difficulty'].includes(name)),
      [],
    );
    assert.deepEqual(
      page.heard('error').map(({ message }) => message),
      [
        'winnable must be left out, because neighbours has no solver, not true',
        'difficulty must be any, because neighbours has no difficulties, not "easy"',
      ],
    );
    await assert.rejects(async () => page.newGame({ difficulty: 'hard' }), /has no difficulties/);
  });

  test('gets winnable deals, par and verdicts from a solver', async () => {
    const page = await new Page({ winnable: true, seed: 1 }, { variant: solvedRow }).dealt();
    assert.deepEqual(
      offered(page).filter((name) => NEED_SOLVER.includes(name)),
      NEED_SOLVER,
    );
    while (page.game.status === 'playing') page.play((await page.advisor.ask()).move);
    page.advisor.findPar();
    await until(() => page.advisor.par);
    assert.deepEqual([page.game.status, page.advisor.par], ['won', 4]);
    assert.equal((await solvedRow.hint(solvedRow.start({ deal: DOOMED }))).reason, 'unwinnable');
  });

  test('stops a solver that never ends', async () => {
    function* solve() {
      for (;;) yield;
    }
    const { solver, start } = defineGame({ ...neighbours, solve });
    assert.equal((await solver.solve(start({ seed: 1 }))).verdict, 'unknown');
  });
});
