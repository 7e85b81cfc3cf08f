// The helpers with which a definition deals and moves cards.
import { quote } from '../core/errors.js';
import type { Move, PileGroup, PlayingCard, Position } from './definition.js';

/** `pileIds('t', 3)` is `['t1', 't2', 't3']`. */
export const pileIds = (letter: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${letter}${index + 1}`);

export const idsOfKind = (groups: readonly PileGroup[], ...kinds: PileGroup['kind'][]): string[] =>
  groups.flatMap(({ kind, ids }) => (kinds.includes(kind) ? ids : []));

export const faceDown = (cards: readonly PlayingCard[]): PlayingCard[] =>
  cards.map((card) => ({ ...card, isFaceUp: false }));

const withTopFaceUp = (cards: readonly PlayingCard[]) =>
  cards.at(-1)?.isFaceUp === false ? [...cards.slice(0, -1), { ...cards.at(-1)!, isFaceUp: true }] : cards;

/**
 * Moves the top cards of one pile onto another without changing their order, and turns up the top card of both. A
 * pile with fewer than `count` cards gives all that it has.
 */
export function moveCards<State extends Position>(position: State, { from, to, count = 1 }: Move): State {
  if (!to) throw new TypeError(`the move from ${from} has no "to", so the game's own play must make it`);
  const { piles } = position;
  for (const id of [from, to]) {
    if (!piles[id]) throw new TypeError(`moveCards found no pile ${quote(id)} in the position`);
  }
  const kept = Math.max(0, piles[from].length - count);
  return {
    ...position,
    piles: {
      ...piles,
      [from]: withTopFaceUp(piles[from].slice(0, kept)),
      [to]: withTopFaceUp([...piles[to], ...piles[from].slice(kept)]),
    },
  };
}
