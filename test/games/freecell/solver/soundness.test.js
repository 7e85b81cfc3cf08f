// Each thing that the search leaves out, against a search that keeps it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../../../src/core/game.js';
import { Game } from '../../../../src/games/freecell/engine/index.js';
import {
  applyMove,
  cardsMoved,
  formatMove,
  legalMoves,
} from '../../../../src/games/freecell/engine/moves.js';
import { isWon } from '../../../../src/games/freecell/engine/position.js';
import { safeMove } from '../../../../src/games/freecell/engine/safe-cards.js';
import { listMoves, MAX_MOVES } from '../../../../src/games/freecell/solver/board-moves.js';
import { Board } from '../../../../src/games/freecell/solver/board.js';
import { codeOf, NO_CARD } from '../../../../src/games/freecell/solver/codes.js';
import { engineMove } from '../../../../src/games/freecell/solver/line.js';
import { layoutOf, solution, strayGames } from '../games.js';

const GAMES = [
  { cells: 1, deals: 100, every: 4 },
  { cells: 2, deals: 12, every: 6 },
  { cells: 3, deals: 6, every: 6 },
  { cells: 4, deals: 6, every: 6 },
].flatMap((options) => [...strayGames(options)]);
const SOME_GAMES = GAMES.filter((_, index) => index % 4 === 0);
const SOLVED = GAMES.map((game) => ({ game, ...solution(game, 2000) }));
const LOST = SOLVED.filter(({ verdict }) => verdict === 'unwinnable');

const nameOf = (game) => `deal ${game.seed}, ${game.rules.cells} cells, after ${game.moves.join(' ')}`;

function stepsOf(board) {
  const steps = new Uint16Array(MAX_MOVES);
  return [...steps.subarray(0, listMoves(board, steps))];
}

function listedMoves(position) {
  const board = new Board(position);
  return stepsOf(board).map((step) => engineMove(board, step));
}

/** Breadth first. Undefined if more than `most` positions are met before one is `wanted`. */
function reaches(start, { movesOf, wanted, most, keyOf = layoutOf }) {
  const met = new Map([[keyOf(start), start]]);
  for (const position of met.values()) {
    if (wanted(position)) return true;
    if (met.size > most) return undefined;
    for (const move of movesOf(position)) {
      const next = applyMove(position, move);
      met.set(keyOf(next), next);
    }
  }
  return false;
}

test('a win from the middle of a game is a win in the engine', () => {
  const won = SOLVED.filter(({ verdict }) => verdict === 'winnable').filter((_, index) => index % 3 === 0);
  assert.ok(won.length > 50);
  for (const { game, moves } of won) assert.ok(isWon(playAll(game, moves).position), nameOf(game));
});

test('what is proved lost is lost to a search of every legal move, with the piles in every order', () => {
  const answers = LOST.filter(({ nodes }) => nodes < 30).map(({ game }) =>
    reaches(game.position, { movesOf: legalMoves, wanted: isWon, most: 60, keyOf: JSON.stringify }),
  );
  assert.ok(!answers.includes(true));
  assert.ok(answers.filter((answer) => answer === false).length > 40);
});

test('the listed moves are legal, and lead wherever a legal move does', () => {
  let detours = 0;
  for (const game of SOME_GAMES) {
    const { position } = game;
    const listed = listedMoves(position);
    const legal = game.legalMoves();
    for (const move of listed) assert.ok(legal.includes(formatMove(move)), nameOf(game));

    const near = new Set([position, ...listed.map((move) => applyMove(position, move))].map(layoutOf));
    for (const move of legalMoves(position)) {
      const goal = layoutOf(applyMove(position, move));
      if (near.has(goal) || move.count > 3) continue;
      near.add(goal);
      detours++;
      const run = cardsMoved(position, move);
      const movesOf = (at) => listedMoves(at).filter((next) => run.includes(cardsMoved(at, next)[0]));
      const wanted = (at) => layoutOf(at) === goal;
      assert.ok(reaches(position, { movesOf, wanted, most: 500 }), `${formatMove(move)} in ${nameOf(game)}`);
    }
  }
  assert.ok(detours > 20, `${detours}`);
});

test('what is proved lost is lost when no safe card is forced up', () => {
  let decided = 0;
  for (const { game } of LOST) {
    const board = new Board(game.position, 1);
    const met = new Map([[board.key.join(), board.key.slice()]]);
    for (const key of met.values()) {
      board.load(key, 0);
      assert.ok(board.cardsLeft > 0, nameOf(game));
      if (met.size > 3000) break;
      board.save(0);
      for (const step of stepsOf(board)) {
        board.play(step);
        met.set(board.key.join(), board.key.slice());
        board.restore(0);
      }
    }
    if (met.size <= 3000) decided++;
  }
  assert.ok(decided > 100, `${decided}`);
});

test('deals are won that would be lost if a card one rank higher counted as safe', () => {
  for (const seed of [58, 414, 1181, 1292, 1517]) {
    const game = Game.start({ seed, cells: 1 });
    assert.equal(playAll(game, solution(game).moves).status, 'won');
  }
});

test("the board's safe card is the engine's", () => {
  for (const { position } of GAMES) {
    const move = safeMove(position);
    assert.equal(new Board(position).safeCard(), move ? codeOf(cardsMoved(position, move)[0]) : NO_CARD);
  }
});

test('a key holds the whole position', () => {
  const contentsOf = (board) => ({
    counts: [board.freeCells, board.emptyColumns, board.workLeft, ...board.homes],
    cards: [...board.piles].map(
      (pile, card) =>
        card >> 2 >= board.homes[card & 3] && [
          pile < 8,
          board.bases[card],
          board.heads[card],
          board.depthOf(card),
        ],
    ),
  });
  for (const { position } of SOME_GAMES) {
    const [played, loaded] = [new Board(position), new Board(position)];
    for (let turn = 0; turn < 4 && stepsOf(played).length; turn++) {
      const [step] = stepsOf(played).slice(-1 - turn);
      played.play(step);
    }
    loaded.load(played.key, 0);
    assert.deepEqual(contentsOf(loaded), contentsOf(played));
  }
});
