// What the player's taps and drops mean in Klondike.
import { KING, rankOf, type Card } from '../../core/cards.js';
import type { Spot } from '../../core/piles.js';
import { nextOnTour } from '../../table/tours.js';
import type { LegalMove } from '../../variant.js';
import type { Game } from './engine/game.js';
import { DRAW, formatMove, movesOfRun, RECYCLE, refusalOf, type Move, type Refusal } from './engine/moves.js';
import {
  faceDown,
  faceUp,
  foundationOf,
  FOUNDATIONS,
  isColumn,
  isFoundation,
  type PileId,
  type Position,
} from './engine/position.js';

/** Why a gesture does nothing. */
export type Objection = Exclude<Refusal, 'stock-not-empty'> | 'nowhere';

/** The face-up card at a spot and those on it. */
export function runAt(position: Position, { pile, index }: Spot): readonly Card[] {
  const start = (index ?? -1) - faceDown(position, pile as PileId).length;
  return start < 0 ? [] : faceUp(position, pile as PileId).slice(start);
}

const turnOfStock = ({ stock }: Position): Move => (stock.length ? DRAW : RECYCLE);

function movesOfSpot({ position, rules }: Game, spot: Spot): Move[] {
  const { length } = runAt(position, spot);
  return length ? movesOfRun(position, rules, spot.pile as PileId, length) : [];
}

const asLegal = (move: Move): LegalMove => ({
  move: formatMove(move),
  to: move.to,
  standIns: isFoundation(move.to) ? FOUNDATIONS : [],
});

export function movesFrom(game: Game, from: Spot): LegalMove[] {
  if (from.pile !== 's') return movesOfSpot(game, from).map(asLegal);
  const turn = turnOfStock(game.position);
  return refusalOf(game.position, game.rules, turn) ? [] : [{ move: formatMove(turn) }];
}

/** A tap tries the foundation first. It then tries the columns to the right of the card, wrapping around. */
export function tap(game: Game, from: Spot, visited: readonly string[]): LegalMove | 'select' | undefined {
  const pile = from.pile as PileId;
  // Taking a card back costs points, so one stray tap must not do it.
  if (isFoundation(pile)) return movesOfSpot(game, from).length ? 'select' : undefined;
  const [card] = runAt(game.position, from);
  const isSettledKing = rankOf(card) === KING && isColumn(pile) && from.index === 0;
  const turnOf = ({ to }: Move) => (isFoundation(to) ? 0 : isColumn(pile) && to < pile ? 2 : 1);
  const moves = movesOfSpot(game, from)
    .filter(({ to }) => isFoundation(to) || visited.length || !isSettledKing)
    .sort((a, b) => turnOf(a) - turnOf(b));
  const move = nextOnTour(moves, visited);
  return move && asLegal(move);
}

export function objectionTo({ position, rules }: Game, from: Spot, pile?: string): Objection {
  if (from.pile === 's' && !pile) return refusalOf(position, rules, turnOfStock(position)) as Objection;
  const run = runAt(position, from);
  if (!run.length) return 'no-such-card';
  if (!pile) return 'nowhere';
  const to = isFoundation(pile as PileId) ? foundationOf(run[0]) : (pile as PileId);
  return refusalOf(position, rules, { from: from.pile as PileId, to, count: run.length }) as Objection;
}
