// What the player's taps and drops mean in Pyramid.
import type { Spot } from '../../core/piles.js';
import type { LegalMove } from '../../variant.js';
import type { Game } from './engine/game.js';
import {
  DRAW,
  formatMove,
  legalRemovals,
  RECYCLE,
  refusalOf,
  refusalToLift,
  turnOfStock,
  type Refusal,
} from './engine/moves.js';
import { SOURCES, type Source } from './engine/position.js';

const isSource = (pile: string): pile is Source => SOURCES.includes(pile as Source);

const isPress = ({ pile, index }: Spot) => pile === 's' && index === undefined;

/** The player drags a card to its partner, and a king to the pile of removed cards. */
export function movesFrom({ position, rules }: Game, from: Spot): LegalMove[] {
  if (isPress(from)) return [turnOfStock(position, rules) ?? []].flat().map((move) => ({ move }));
  if (from.index === undefined || !isSource(from.pile)) return [];
  return legalRemovals(position).flatMap((removal) => {
    const ends: string[] = [removal.from, removal.to];
    const to = ends.find((end) => end !== from.pile);
    return ends.includes(from.pile)
      ? { move: formatMove(removal), to, leavesPlay: true, isPair: to !== 'f' }
      : [];
  });
}

/** A tap removes a king at once. Any other free card is selected, and waits for its partner. */
export function tap(game: Game, from: Spot): LegalMove | 'select' | undefined {
  if (!isSource(from.pile) || refusalToLift(game.position, from.pile)) return undefined;
  return movesFrom(game, from).find(({ isPair }) => !isPair) ?? 'select';
}

/** Why a gesture does nothing. */
export function objectionTo(
  { position, rules }: Game,
  from: Spot,
  to?: string,
): Exclude<Refusal, 'stock-not-empty'> {
  if (isPress(from) && !to) {
    return refusalOf(position, rules, position.stock.length ? DRAW : RECYCLE) as
      'stock-empty' | 'no-pass-left';
  }
  if (!isSource(from.pile)) return 'no-such-card';
  const stuck = refusalToLift(position, from.pile) ?? (to && isSource(to) && refusalToLift(position, to));
  return stuck || 'not-thirteen';
}
