import { cardsMoved, DRAW, formatMove, RECYCLE, type Move } from '../engine/moves.js';
import { COLUMNS, isColumn, isFoundation, type Position } from '../engine/position.js';
import { Board } from './board.js';
import { Columns } from './columns.js';
import type { StockRules } from './layout.js';
import { movesFor, unplayed } from './route.js';
import { bitCount, cardOf, FIRST_KING, HOME, idOf, movedBy, type Line, type Step } from './steps.js';

/** The next move of the game towards the first step of a line. */
export function moveTowards(position: Position, line: Line): Move {
  const move = new Columns(position).moveFor(unplayed(line)!);
  if (move.from !== 'w' || position.waste.at(-1) === cardOf(movedBy(line[0]))) return move;
  return position.stock.length ? DRAW : RECYCLE;
}

/**
 * The step that a move completes. Undefined for a draw, a recycle, a run that moves between twins, or a king
 * that moves between empty columns.
 */
export function stepOf(position: Position, rules: StockRules, move: Move): Step | undefined {
  const { from, to, count } = move;
  const card = idOf(cardsMoved(position, rules, move)[0]);
  if (isFoundation(to)) return card + HOME;
  if (!isColumn(to)) return undefined;
  if (!isColumn(from)) return card;
  const { down, up } = position.tableau[COLUMNS.indexOf(from)];
  return count === up.length && (card < FIRST_KING || down.length) ? card : undefined;
}

export function realMoves(position: Position, rules: StockRules, line: Line): string[] {
  const moves: string[] = [];
  const columns = new Columns(position);
  let board = Board.of(position, rules);
  for (let route = unplayed(line); route; route = route.rest) {
    const drawsLeft = Math.ceil((bitCount(board.talon) - board.cursor) / rules.draw);
    const turns = movesFor(board, route.step) - 1;
    for (let turn = 0; turn < turns; turn++) moves.push(formatMove(turn === drawsLeft ? RECYCLE : DRAW));
    for (const move of columns.play(route)) moves.push(formatMove(move));
    board = board.after(route.step);
  }
  return moves;
}
