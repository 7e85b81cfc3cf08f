// The games that the benchmark plays, as records.
import { Game } from '../src/games/klondike/engine/index.js';
import { readData } from '../test/data/index.js';

export const WINS = readData('winning-lines').map(({ seed, draw, moves }) => ({
  ...Game.start({ seed, draw }).toRecord(),
  moves: moves.split(' '),
}));

/** Plays whatever `choose` picks from the legal moves, while there is a game to play. */
function playOut(start, choose, limit) {
  let game = start;
  for (let move; game.moveCount < limit && (move = choose(game.legalMoves(), game));) game = game.play(move);
  return game.toRecord();
}

const turnStock = (moves) => moves.find((move) => move === 'd' || move === 'r');

/** A game of nothing but turning the stock. */
export const longGame = (moveCount) => playOut(Game.start({ seed: 1 }), turnStock, moveCount);

function greedyMove(moves, game) {
  if (game.status !== 'playing') return undefined;
  const hidden = ({ position }) => position.tableau.flatMap(({ down }) => down).length;
  return (
    moves.find((move) => /^[tw]\d?f/.test(move)) ??
    moves.find((move) => hidden(game.play(move)) < hidden(game)) ??
    moves.find((move) => move.startsWith('w')) ??
    turnStock(moves)
  );
}

/** A game played without foresight, until no move is left. */
export const greedyGame = (options) => playOut(Game.start(options), greedyMove, 300);

/**
 * A game all but won, in which cards are then taken back from the foundations. A useful move is
 * ever further off, so the search for a dead end soon runs to its bound after every move.
 */
export function unwoundGame(cardCount) {
  const almostWon = Game.fromRecord(WINS[0]).undo();
  const takeBack = (moves) => moves.find((move) => move.startsWith('f'));
  return playOut(almostWon, takeBack, almostWon.moveCount + cardCount);
}
