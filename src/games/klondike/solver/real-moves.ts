import { applyMove, buildsOn, cardsMoved, DRAW, formatMove, RECYCLE, type Move } from '../engine/moves.js';
import {
  COLUMNS,
  faceUp,
  foundationOf,
  isColumn,
  isFoundation,
  PILES,
  type Position,
} from '../engine/position.js';
import type { StockRules } from './layout.js';
import { cardOf, FIRST_KING, HOME, idOf, movedBy, type Line, type Step } from './steps.js';

/** The next move of the game towards the first step of a line. */
export function moveTowards(position: Position, line: Line): Move {
  const step = line[0];
  const card = cardOf(movedBy(step));
  const from = PILES.find((pile) => faceUp(position, pile).includes(card));
  const run = from ? faceUp(position, from) : [];
  const count = run.length - run.indexOf(card);
  if (!from || (from === 'w' && count > 1)) return position.stock.length ? DRAW : RECYCLE;
  if (step >= HOME && count === 1) return { from, to: foundationOf(card), count };

  // A covered card goes home once the run on it has crossed to its twin.
  const carried = step < HOME ? count : count - 1;
  const topOf = (pile: Move['to']) => faceUp(position, pile).at(-1);
  const targets = COLUMNS.filter((pile) => buildsOn(run.at(-carried)!, topOf(pile)));
  // Of two twins, cover the one that stays longer, so that the run need not cross later.
  const leavesAt = (pile: Move['to']) => (topOf(pile) ? line.indexOf(idOf(topOf(pile)!) + HOME) >>> 0 : 0);
  return { from, to: targets.sort((a, b) => leavesAt(b) - leavesAt(a))[0], count: carried };
}

/** The step that a move completes. None for a draw, a recycle, a crossing or a king changing gaps. */
export function stepOf(position: Position, rules: StockRules, move: Move): Step | undefined {
  const { from, to, count } = move;
  const card = idOf(cardsMoved(position, rules, move)[0]);
  if (isFoundation(to)) return card + HOME;
  if (!isColumn(to)) return undefined;
  if (!isColumn(from)) return card;
  const { down, up } = position.tableau[COLUMNS.indexOf(from)];
  return count === up.length && (card < FIRST_KING || down.length) ? card : undefined;
}

/** Makes the moves of a line's first step, adding them to `moves`, and gives the position after them. */
export function playStep(position: Position, rules: StockRules, line: Line, moves: string[] = []): Position {
  for (let isDone = false; !isDone;) {
    const move = moveTowards(position, line);
    isDone = stepOf(position, rules, move) !== undefined;
    position = applyMove(position, rules, move);
    moves.push(formatMove(move));
  }
  return position;
}

export function realMoves(position: Position, rules: StockRules, line: Line): string[] {
  const moves: string[] = [];
  for (; line.length; line = line.slice(1)) position = playStep(position, rules, line, moves);
  return moves;
}
