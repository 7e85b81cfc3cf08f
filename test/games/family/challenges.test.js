import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { playAll } from '../../../src/core/game.js';
import { seededRandom, shuffled } from '../../../src/core/random.js';
import { readData } from '../../data/index.js';
import { Page } from '../../session/page.js';
import { FAMILY } from './games.js';

/** Whether any line of legal moves meets the challenge. */
function canMeet(engine, game, challenge) {
  const status = engine.goalStatus(game, challenge);
  if (status !== 'open') return status === 'met';
  return game.legalMoves().some((move) => canMeet(engine, game.play(move), challenge));
}

/** The same deal, with the cards that the player has not seen in another order. */
function withUnseenShuffled(variant, game) {
  const seen = new Set();
  for (let count = game.moveCount, earlier = game; count >= 0; count--, earlier = earlier.undo()) {
    for (const { id, face } of variant.piles(earlier).flatMap(({ cards }) => cards)) if (face) seen.add(id);
  }
  const cards = game.deal.split(' ');
  const unseen = shuffled(
    cards.filter((_, id) => !seen.has(id)),
    seededRandom('unseen'),
  );
  return cards.map((card, id) => (seen.has(id) ? card : unseen.pop())).join(' ');
}

for (const { name, variant, engine, solver } of FAMILY) {
  const { Game, goalStatus } = engine;
  const { findChallenge, goalHint } = solver;
  const pinned = readData('challenge-seeds').filter(({ game }) => game === name);
  const startOf = ({ options, challenge }) => Game.start({ ...options, seed: challenge.seed });

  /** Follows the hints, with the game rebuilt from its record at each move. */
  async function follow(game, options) {
    for (let hint; (hint = await goalHint(game, options)).move;) {
      game = Game.fromRecord(game.play(hint.move).toRecord());
    }
    return game;
  }

  describe(`the challenges of ${name}`, () => {
    test('are the same for a seed in every release, and their moves meet the goal', async () => {
      assert.ok(pinned.length >= 4);
      for (const entry of pinned) {
        const { moves, ...challenge } = await findChallenge(entry.options);
        assert.deepEqual(challenge, entry.challenge);
        const end = playAll(startOf(entry), moves);
        assert.deepEqual([goalStatus(end.undo(), challenge), goalStatus(end, challenge)], ['open', 'met']);
      }
    });

    test('are met by following the hints, even the hardest', async () => {
      const entry = pinned.find(({ options }) => options.difficulty === 'expert');
      const end = await follow(startOf(entry), entry.challenge);
      assert.equal(goalStatus(end, entry.challenge), 'met');
      assert.deepEqual(await goalHint(end, entry.challenge), { verdict: 'reachable', move: null });
    });

    test('are met by the hints after a move that leaves their line', async () => {
      const [{ challenge }] = pinned;
      const start = startOf(pinned[0]);
      const first = start.play((await goalHint(start, challenge)).move);
      const { move } = await goalHint(first, challenge);
      const strayed = first.play(first.legalMoves().find((other) => other !== move) ?? move);
      assert.equal(goalStatus(await follow(strayed, challenge), challenge), 'met');
    });

    test('are called out of reach exactly when no line of legal moves meets them', async () => {
      const verdicts = new Set();
      for (const entry of pinned.slice(2, 4)) {
        const end = await follow(startOf(entry), entry.challenge);
        const game = end.undo().undo().undo();
        for (const maxMoves of [end.moveCount - 1, end.moveCount]) {
          const challenge = { ...entry.challenge, maxMoves };
          const { verdict } = await goalHint(game, challenge);
          assert.equal(verdict, canMeet(engine, game, challenge) ? 'reachable' : 'unreachable');
          verdicts.add(verdict);
        }
      }
      assert.equal(verdicts.size, 2);
    });

    test('get fair hints that do not depend on the hidden cards', async () => {
      const options = { goal: 'cards:20', maxMoves: 90, mode: 'fair' };
      let game = Game.start({ seed: 'fair' });
      while (game.moveCount < 15) {
        const twin = playAll(Game.start({ deal: withUnseenShuffled(variant, game) }), game.moves);
        const hint = await goalHint(game, options);
        assert.deepEqual(await goalHint(twin, options), hint);
        game = game.play(hint.move);
      }
    });

    test('are refused for bad options, and stop when they are aborted', async () => {
      const game = Game.start({ seed: 1 });
      await assert.rejects(findChallenge({ difficulty: 'brutal' }), { code: 'bad-option' });
      await assert.rejects(goalHint(game, { goal: 'cards:200' }), { code: 'bad-option' });
      const reason = new Error('moved on');
      await assert.rejects(findChallenge({ signal: AbortSignal.abort(reason) }), reason);
      await assert.rejects(goalHint(game, { signal: AbortSignal.abort(reason) }), reason);
    });
  });
}

test("a server can work out the day's challenge that the table deals", async () => {
  const { variant, engine, solver } = FAMILY.find((game) => game.variant.name === 'golf');
  const day = '2025-03-10';
  const page = new Page({ day, dailyMode: 'challenge' }, { variant });
  await page.dealt();
  const { seed, goal, maxMoves } = await solver.findChallenge({
    seed: day,
    difficulty: engine.difficultyOn(day),
  });
  const record = page.session.attempt.toRecord();
  assert.deepEqual([record.seed, record.goal, record.maxMoves], [seed, goal, maxMoves]);
  assert.throws(() => engine.difficultyOn('10.3.2025'), { code: 'bad-option' });
});
