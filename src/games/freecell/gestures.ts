// What the player's taps and drops mean in FreeCell.
import type { Card } from '../../core/cards.js';
import type { Spot } from '../../core/piles.js';
import { nextOnTour, stepsRight } from '../../table/tours.js';
import type { LegalMove, Notice } from '../../variant.js';
import type { Game } from './engine/game.js';
import { formatMove, longestRun, movesOfRun, refusalOf, type Move, type Refusal } from './engine/moves.js';
import {
  cardsIn,
  COLUMNS,
  foundationOf,
  FOUNDATIONS,
  freeCells,
  isCell,
  isColumn,
  isFoundation,
  spareColumns,
  type PileId,
  type Position,
} from './engine/position.js';

/** The card at a spot and those on it. */
export const runAt = (position: Position, { pile, index }: Spot): readonly Card[] =>
  index === undefined ? [] : cardsIn(position, pile as PileId).slice(index);

function movesOfSpot(position: Position, spot: Spot): Move[] {
  const { length } = runAt(position, spot);
  return length ? movesOfRun(position, spot.pile as PileId, length) : [];
}

const asLegal = (move: Move): LegalMove => ({
  move: formatMove(move),
  to: move.to,
  ...(isFoundation(move.to) && { standIns: FOUNDATIONS, leavesPlay: true }),
});

export const movesFrom = ({ position }: Game, from: Spot): LegalMove[] =>
  movesOfSpot(position, from).map(asLegal);

/**
 * A tap tries the foundation, then a card to build on, then a free cell. An empty column comes last, because
 * it is the most valuable space.
 */
export function tap({ position }: Game, from: Spot, visited: readonly string[]): LegalMove | undefined {
  const moves = movesOfSpot(position, from);
  const columns = moves
    .filter(({ to }) => isColumn(to))
    .sort((a, b) => stepsRight(COLUMNS, from.pile, a.to) - stepsRight(COLUMNS, from.pile, b.to));
  const isGap = ({ to }: Move) => !cardsIn(position, to).length;
  const isWholeColumn = isColumn(from.pile as PileId) && from.index === 0;
  const choices = [
    moves.find(({ to }) => isFoundation(to)),
    ...columns.filter((move) => !isGap(move)),
    moves.find(({ to }) => isCell(to)),
    isWholeColumn ? undefined : columns.find(isGap),
  ];
  const move = nextOnTour(
    choices.filter((choice) => !!choice),
    visited,
  );
  return move && asLegal(move);
}

/** Why a gesture does nothing. `tooLongRun` explains a run that is too long. */
export function objectionTo(position: Position, from: Spot, pile?: string): Refusal | 'nowhere' {
  const run = runAt(position, from);
  if (!run.length) return 'no-such-card';
  const to = !pile || isFoundation(pile as PileId) ? foundationOf(run[0]) : (pile as PileId);
  if (isFoundation(from.pile as PileId)) return 'stays-home';
  const refusal = refusalOf(position, { from: from.pile as PileId, to, count: run.length });
  return refusal && (pile || refusal === 'not-a-run') ? refusal : 'nowhere';
}

/**
 * Explains that a run is too long to move. Among the columns that the run would otherwise fit, it describes
 * the column that takes the most cards.
 */
export function tooLongRun({ position }: Game, from: Spot, pile?: string): Notice | undefined {
  const { length } = runAt(position, from);
  const [to] = COLUMNS.filter((column) => length && column === (pile ?? column))
    .filter((to) => refusalOf(position, { from: from.pile as PileId, to, count: length }) === 'too-long')
    .sort((a, b) => longestRun(position, b) - longestRun(position, a));
  if (!to) return undefined;
  const [count, cells, columns] = [longestRun(position, to), freeCells(position), spareColumns(position, to)];
  return { key: 'refusal.too-long', values: { length, count, cells, columns } };
}
