// What the player's taps and drops mean in Spider.
import type { Card } from '../../core/cards.js';
import type { Spot } from '../../core/piles.js';
import { nextOnTour, stepsRight } from '../../table/tours.js';
import type { LegalMove } from '../../variant.js';
import type { Game } from './engine/game.js';
import {
  DEAL,
  formatMove,
  joins,
  movesOfRun,
  refusalOf,
  runLength,
  type ColumnMove,
  type Refusal,
} from './engine/moves.js';
import { columnAt, COLUMNS, type ColumnPile, type Position } from './engine/position.js';

const isColumn = (pile: string | undefined): pile is ColumnPile => COLUMNS.includes(pile as ColumnPile);

/** The face-up card of a column at a spot, and those on it. */
export function runAt(position: Position, { pile, index = -1 }: Spot): readonly Card[] {
  if (!isColumn(pile)) return [];
  const { down, up } = columnAt(position, pile);
  return index < down.length ? [] : up.slice(index - down.length);
}

const movesOfSpot = (position: Position, spot: Spot): ColumnMove[] =>
  isColumn(spot.pile) ? movesOfRun(position, spot.pile, runAt(position, spot).length) : [];

const asLegal = (move: ColumnMove): LegalMove => ({ move: formatMove(move), to: move.to });

export function movesFrom({ position }: Game, from: Spot): LegalMove[] {
  if (from.pile !== 's') return movesOfSpot(position, from).map(asLegal);
  return refusalOf(position, DEAL) ? [] : [{ move: formatMove(DEAL), isWeighty: true }];
}

/**
 * A tap prefers the longest run of the card's own suit. Next comes the shortest run of another suit, and last
 * an empty column.
 */
export function tap({ position }: Game, from: Spot, visited: readonly string[]): LegalMove | undefined {
  const [card] = runAt(position, from);
  function worthOf({ to }: ColumnMove): number {
    const column = columnAt(position, to);
    if (!column.up.length) return Number.MIN_SAFE_INTEGER;
    return runLength(column) * (joins(card, column.up.at(-1)) ? 1 : -1);
  }
  const turnOf = ({ to }: ColumnMove) => stepsRight(COLUMNS, from.pile, to);
  const moves = movesOfSpot(position, from)
    .filter(({ to }) => from.index || columnAt(position, to).up.length)
    .sort((a, b) => worthOf(b) - worthOf(a) || turnOf(a) - turnOf(b));
  const move = nextOnTour(moves, visited);
  return move && asLegal(move);
}

/** Why a gesture does nothing. */
export function objectionTo(position: Position, from: Spot, to?: string): Refusal | 'nowhere' {
  if (from.pile === 's' && !to) return refusalOf(position, DEAL)!;
  const count = runAt(position, from).length;
  if (!count || !isColumn(from.pile)) return 'no-such-card';
  if (count > runLength(columnAt(position, from.pile))) return 'not-a-run';
  if (!to) return 'nowhere';
  return isColumn(to) ? refusalOf(position, { from: from.pile, to, count })! : 'no-such-move';
}
