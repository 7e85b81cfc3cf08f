import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { openReview } from '../../../src/session/scenes/review.js';
import { FakeStorage, Page, until, useMockTime } from '../../session/page.js';
import { carelessGames, FAMILY } from './games.js';

useMockTime();

const KEPT = { storageKey: 'k', urlParam: 'deal' };

async function winByHints(page) {
  while (page.settle().game.status === 'playing') page.play((await page.advisor.ask()).move);
  return page;
}

/** Uses up the stock, and then plays anything. */
function squandered(game) {
  while (game.legalMoves().includes('d')) game = game.play('d');
  return carelessGames(game, 500).at(-1);
}

const anyMove = (page) => page.play(page.game.legalMoves()[0]).settle();

for (const { name, variant, ruleSets, engine, solver } of FAMILY) {
  const open = (attributes, browser) => new Page({ ...KEPT, ...attributes }, { variant, ...browser });

  describe(`a page with ${name}`, () => {
    test('deals only winnable days from the calendar', async () => {
      const page = open({ seed: 'daily' });
      for (const day of ['2025-03-01', '2025-03-02', '2025-03-03', '2025-03-04']) {
        assert.equal((await page.playDay(day)).game.seed, await solver.findWinnable({ seed: day }));
      }
    });

    test('deals a winnable daily, which hints win, and which counts once and verifies', async () => {
      const attributes = { seed: 'daily' };
      const page = await winByHints(await open(attributes).dealt());
      const [{ record, score }, ...others] = page.heard('win');
      const verdict = engine.verify(record, { seed: await solver.findWinnable({ seed: '2025-03-10' }) });
      assert.deepEqual([verdict.status, verdict.score, others], ['won', score, []]);

      const { stats, statistics, errorCodes } = await page.reload().dealt();
      assert.deepEqual([stats.played, stats.won, errorCodes], [1, 1, []]);
      assert.deepEqual(statistics.daily.days, { '2025-03-10': 'won' });
    });

    test('deals the grade that is asked for', async () => {
      const { game, attempt } = await open({ seed: 3, difficulty: 'easy' }).dealt();
      assert.equal(game.seed, await solver.findWinnable({ seed: 3, difficulty: 'easy' }));
      assert.equal(attempt.difficulty, 'easy');
    });

    for (const rules of ruleSets) {
      test(`resumes a game with ${JSON.stringify(rules)}, and its undo, and opens its link`, () => {
        const before = anyMove(anyMove(open({ seed: 11, ...rules })));
        const page = before.reload();
        assert.deepEqual([page.startReasons, page.moves], [['resume'], before.moves]);
        assert.ok(page.session.undo() && page.session.redo());
        assert.equal(page.moves, before.moves);

        const { game } = open({}, { query: { deal: engine.encodeLink(page.game) } });
        assert.deepEqual([game.deal, game.rules], [page.game.deal, page.game.rules]);
      });
    }

    test('rewinds a lost game to where it could be won, and reviews it', async () => {
      const rules = ruleSets[1] ?? {};
      const seed = await solver.findWinnable({ seed: 3, ...rules });
      const { moves } = squandered(variant.start({ seed, ...rules }));
      const page = open({ seed, ...rules, ...(variant.autoMove && { autoMove: 'off' }) }).play(moves);
      assert.deepEqual([page.game.status, page.heard('lose').length], ['lost', 1]);
      page.advisor.findLastChance();
      await until(() => page.advisor.lastChance !== undefined);
      page.commands.rewind.run();
      assert.ok(page.game.moveCount < moves.length);
      assert.equal((await solver.solve(page.game)).verdict, 'winnable');

      openReview(page);
      await until(() => page.scenes.current.finding !== 'pending');
      assert.equal(page.scenes.current.finding.win.end.status, 'won');
    });

    test('loses nothing to a bad move, record or import', () => {
      const page = anyMove(open({ seed: 11 }));
      const { moves } = page;
      const stranger = new Page(
        { seed: 1 },
        FAMILY.find((other) => other.name !== name),
      );
      assert.throws(() => page.play('t1t1'), { code: 'illegal-move' });
      assert.throws(() => page.load(stranger.attempt.toRecord()), { code: 'bad-record' });
      assert.throws(() => page.importData(stranger.store.exportData()), {
        code: 'bad-data',
        message: RegExp(`(?=.*${name})(?=.*${stranger.variant.name})`),
      });
      assert.equal(page.reload().moves, moves);
    });
  });
}

test('six games under one key keep apart, and clearing one leaves the others', () => {
  const storage = new FakeStorage();
  const pages = FAMILY.map(({ variant }) => anyMove(new Page({ ...KEPT, seed: 11 }, { variant, storage })));
  const owners = () => [...new Set(storage.names().map((item) => /^(\w+):k:/.exec(item)[1]))];
  const [cleared, ...others] = pages;
  assert.deepEqual(
    owners(),
    FAMILY.map(({ name }) => name),
  );
  cleared.clearStorage();
  for (const page of others) assert.equal(page.reload().moves, page.moves);
});

test('in Golf the lowest score is the best, won or lost', () => {
  const { variant } = FAMILY.find(({ name }) => name === 'golf');
  const storage = new FakeStorage();
  const scores = [1, 2, 3].map((seed) => {
    const { moves } = carelessGames(variant.start({ seed }), 100).at(-1);
    const page = new Page({ ...KEPT, seed }, { variant, storage }).play(moves);
    // A game counts as lost once the next one has a move.
    page.commands.new.run();
    page.play('d');
    return page.heard('lose')[0].score;
  });
  assert.ok(new Set(scores).size > 1);
  assert.equal(new Page(KEPT, { variant, storage }).stats.bestScore, Math.min(...scores));
});
