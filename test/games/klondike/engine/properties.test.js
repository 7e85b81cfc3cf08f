import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from '../../../../src/games/klondike/engine/index.js';

const options = fc.record({
  seed: fc.nat(),
  draw: fc.constantFrom(1, 3),
  scoring: fc.constantFrom('standard', 'vegas', 'time-and-moves', 'none'),
  passes: fc.constantFrom(undefined, 1, 2, 'unlimited'),
  penalties: fc.subarray(['recycle', 'time']),
});

const games = fc.tuple(options, fc.array(fc.nat(), { maxLength: 150, size: 'max' })).map(([start, picks]) =>
  picks.reduce((game, pick) => {
    const moves = game.legalMoves();
    return moves.length ? game.play(moves[pick % moves.length]) : game;
  }, Game.start(start)),
);

const forAllGames = (check, numRuns = 100) =>
  fc.assert(fc.property(games, check), { seed: 1, numRuns, endOnFailure: true });

test('there are always 52 distinct cards', () => {
  forAllGames(({ position: { stock, waste, foundations, tableau } }) => {
    const cards = [stock, waste, Object.values(foundations), tableau.map(Object.values)].flat(3);
    assert.equal(cards.length, 52);
    assert.equal(new Set(cards).size, 52);
  });
});

test('undo inverts play, which leaves its game unchanged', () => {
  forAllGames((game) => {
    const before = structuredClone([game.position, game.moves, game.score, game.status]);
    for (const move of game.legalMoves()) {
      const undone = game.play(move).undo();
      assert.deepEqual([undone.position, undone.moves, undone.score, undone.status], before);
    }
  });
});

test('moveCount and lastMove agree with the list of moves', () => {
  forAllGames(({ moves, moveCount, lastMove }) => {
    assert.deepEqual([moveCount, lastMove], [moves.length, moves.at(-1) ?? null]);
  });
});

test('a record round-trips through JSON', () => {
  forAllGames((game) => {
    const copy = Game.fromRecord(JSON.stringify(game.toRecord(1234)));
    assert.deepEqual(copy.toRecord(1234), game.toRecord(1234));
    assert.deepEqual([copy.position, copy.score, copy.status], [game.position, game.score, game.status]);
  });
});

test('play accepts exactly the legal moves', () => {
  const piles = 's w fC fD fH fS t1 t2 t3 t4 t5 t6 t7'.split(' ');
  const runs = Array.from({ length: 13 }, (_, index) => (index ? `:${index + 1}` : ''));
  const everyMove = ['d', 'r', ...piles.flatMap((a) => piles.flatMap((b) => runs.map((n) => a + b + n)))];
  forAllGames((game) => {
    const accepted = everyMove.filter((move) => {
      try {
        return game.play(move);
      } catch (error) {
        assert.equal(error.code, 'illegal-move');
        return false;
      }
    });
    assert.deepEqual(accepted.sort(), game.legalMoves().sort());
  }, 25);
});

test('a lost game stays lost whatever is played', () => {
  let lostGames = 0;
  forAllGames((game) => {
    if (game.status !== 'lost') return;
    lostGames++;
    for (const move of game.legalMoves()) assert.equal(game.play(move).status, 'lost');
  });
  assert.ok(lostGames > 0);
});
