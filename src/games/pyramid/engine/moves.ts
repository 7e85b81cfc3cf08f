import { KING, rankOf, type Card } from '../../../core/cards.js';
import { moveWordOf } from '../../../core/move-reader.js';
import { passesLeft } from '../../../core/passes.js';
import { placeIndex } from '../../shared/places.js';
import { cardAt, isFree, isPlace, SOURCES, type Position, type Source } from './position.js';
import type { Rules } from './rules.js';

/** A pair in either order, or a king alone, for which `to` is `f`. */
export interface Removal {
  readonly from: Source;
  readonly to: Source | 'f';
}

export const DRAW = 'd';
export const RECYCLE = 'r';

export type Move = typeof DRAW | typeof RECYCLE | Removal;

/** Why a move is not legal. */
export type Refusal =
  | 'no-such-card'
  | 'covered'
  | 'no-such-move'
  | 'stock-empty'
  | 'not-thirteen'
  | 'stock-not-empty'
  | 'no-pass-left';

/** What the cards of a removal add up to. */
export const TOTAL = KING;

export const isRemoval = (move: Move): move is Removal => typeof move === 'object';

const sourceNamed = (name: string) => SOURCES.find((source) => source === name);

/** Null for anything that is not in move notation. */
export function parseMove(text: unknown): Move | null {
  const word = moveWordOf(text);
  if (word === DRAW || word === RECYCLE) return word;
  const [, first, second] = /^([a-z]\d*)([a-z]\d*)$/.exec(word) ?? [];
  const from = sourceNamed(first);
  const to = second === 'f' ? second : sourceNamed(second);
  return from && to ? { from, to } : null;
}

/** The piles that a removal takes from, in the order of the move notation. */
export function sourcesOf({ from, to }: Removal): Source[] {
  if (to === 'f') return [from];
  return SOURCES.indexOf(from) < SOURCES.indexOf(to) ? [from, to] : [to, from];
}

export function formatMove(move: Move): string {
  if (!isRemoval(move)) return move;
  const [first, second = 'f'] = sourcesOf(move);
  return first + second;
}

/** The cards that a removal takes, in the order they will lie on `removed`. */
export const cardsRemoved = (position: Position, removal: Removal): Card[] =>
  sourcesOf(removal).flatMap((source) => cardAt(position, source) ?? []);

/** Why the card of a pile cannot be removed with any partner. Null when the card is free. */
export function refusalToLift(position: Position, source: Source): 'no-such-card' | 'covered' | null {
  if (!cardAt(position, source)) return 'no-such-card';
  return isPlace(source) && !isFree(position, placeIndex(source)) ? 'covered' : null;
}

/** Null when the move is legal. */
export function refusalOf(position: Position, rules: Rules, move: Move): Refusal | null {
  if (move === DRAW) return position.stock.length ? null : 'stock-empty';
  if (move === RECYCLE) {
    if (position.stock.length) return 'stock-not-empty';
    if (!position.waste.length) return 'stock-empty';
    return passesLeft(position, rules) > 0 ? null : 'no-pass-left';
  }

  if (move.from === move.to) return 'no-such-move';
  const stuck = sourcesOf(move)
    .map((source) => refusalToLift(position, source))
    .find(Boolean);
  if (stuck) return stuck;
  const total = cardsRemoved(position, move).reduce((sum, card) => sum + rankOf(card), 0);
  return total === TOTAL ? null : 'not-thirteen';
}

export function legalRemovals(position: Position): Removal[] {
  const free = SOURCES.filter((source) => !refusalToLift(position, source));
  const ranks = free.map((source) => rankOf(cardAt(position, source)!));
  return free.flatMap((from, index): Removal[] => {
    if (ranks[index] === TOTAL) return [{ from, to: 'f' }];
    const partners = free.filter((_, other) => other > index && ranks[index] + ranks[other] === TOTAL);
    return partners.map((to) => ({ from, to }));
  });
}

/** The draw or the recycle that is legal, if either is. */
export function turnOfStock(position: Position, rules: Rules): typeof DRAW | typeof RECYCLE | null {
  const turn = position.stock.length ? DRAW : RECYCLE;
  return refusalOf(position, rules, turn) ? null : turn;
}

export function legalMoves(position: Position, rules: Rules): Move[] {
  const turn = turnOfStock(position, rules);
  return turn ? [turn, ...legalRemovals(position)] : legalRemovals(position);
}

/** The position after a legal move. */
export function applyMove(position: Position, move: Move): Position {
  const { places, stock, waste, removed, pass } = position;
  if (move === DRAW) return { ...position, stock: stock.slice(0, -1), waste: [...waste, stock.at(-1)!] };
  if (move === RECYCLE) return { ...position, stock: [...waste].reverse(), waste: [], pass: pass + 1 };

  const cards = cardsRemoved(position, move);
  const isKept = (card: Card | null) => !card || !cards.includes(card);
  return {
    places: places.map((card) => (isKept(card) ? card : null)),
    stock: stock.filter(isKept),
    waste: waste.filter(isKept),
    removed: [...removed, ...cards],
    pass,
  };
}
