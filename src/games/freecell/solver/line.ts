// From the search's moves, which know piles in no fixed order, to those of the engine.
import type { Card } from '../../../core/cards.js';
import type { Work } from '../../../core/slices.js';
import { applyMove, formatMove, refusalOf, type Move } from '../engine/moves.js';
import { cardsIn, cellsOf, COLUMNS, foundationOf, type PileId, type Position } from '../engine/position.js';
import { safeMove } from '../engine/safe-cards.js';
import { cardOf, COLUMN_COUNT, countOf, HOME, sourceOf, targetOf, type Board } from './board.js';

/** A move by its cards: `card`, with any that lie on it, goes `onto` a card or a kind of place. */
export interface Step {
  readonly card: Card;
  readonly onto: Card | 'foundation' | 'free-cell' | 'empty-column';
}

export function stepOf(board: Board, move: number): Step {
  const card = cardOf(board.top(sourceOf(move), countOf(move)));
  const to = targetOf(move);
  if (to >= COLUMN_COUNT) return { card, onto: to === HOME ? 'foundation' : 'free-cell' };
  return { card, onto: board.lengths[to] ? cardOf(board.top(to)) : 'empty-column' };
}

function targetFor(position: Position, { card, onto }: Step): PileId {
  if (onto === 'foundation') return foundationOf(card);
  const piles = onto === 'free-cell' ? cellsOf(position) : COLUMNS;
  const top = onto === 'free-cell' || onto === 'empty-column' ? undefined : onto;
  return piles.find((pile) => cardsIn(position, pile).at(-1) === top)!;
}

function moveFor(position: Position, step: Step): Move {
  const from = [...COLUMNS, ...cellsOf(position)].find((pile) =>
    cardsIn(position, pile).includes(step.card),
  )!;
  const cards = cardsIn(position, from);
  return { from, to: targetFor(position, step), count: cards.length - cards.indexOf(step.card) };
}

/** Plays the steps under the engine's rules, with the safe cards going up around them as `safeMove` has it. */
export function* replay(
  position: Position,
  steps: readonly Step[],
): Work<{ moves: string[]; end: Position }> {
  const moves: string[] = [];
  const play = (move: Move) => {
    const refusal = refusalOf(position, move);
    if (refusal) throw new Error(`the solver's move ${formatMove(move)} is not legal: ${refusal}`);
    moves.push(formatMove(move));
    position = applyMove(position, move);
  };

  for (let taken = 0; ;) {
    const safe = safeMove(position);
    if (safe) play(safe);
    else if (taken < steps.length) play(moveFor(position, steps[taken++]));
    else return { moves, end: position };
    yield 0;
  }
}
