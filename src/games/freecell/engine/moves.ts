import { isRed, rankOf, type Card } from '../../../core/cards.js';
import { moveWordOf } from '../../../core/move-reader.js';
import {
  cardsIn,
  cellsOf,
  COLUMNS,
  foundationOf,
  freeCells,
  isCell,
  isColumn,
  isFoundation,
  pileIndex,
  spareColumns,
  withCards,
  type PileId,
  type Position,
} from './position.js';

export interface Move {
  readonly from: PileId;
  readonly to: PileId;
  /** The length of the run. */
  readonly count: number;
}

/** Why a move is not legal. */
export type Refusal =
  | 'no-such-card'
  | 'no-such-move'
  | 'not-a-run'
  | 'too-long'
  | 'one-at-a-time'
  | 'cell-full'
  | 'cell-to-cell'
  | 'stays-home'
  | 'column-order'
  | 'foundation-order';

const MOVE_PATTERN = /^(t[1-8]|c[1-4]|f[cdhs])(t[1-8]|c[1-4]|f[cdhs])(?::([1-9]\d?))?$/;

const pileNamed = (word: string) => (word[0] + word.slice(1).toUpperCase()) as PileId;

/** Null for anything that is not in move notation. */
export function parseMove(text: unknown): Move | null {
  const [, from, to, count = 1] = MOVE_PATTERN.exec(moveWordOf(text)) ?? [];
  return from && to ? { from: pileNamed(from), to: pileNamed(to), count: Number(count) } : null;
}

export const formatMove = ({ from, to, count }: Move): string => from + to + (count > 1 ? `:${count}` : '');

/** Whether `card` may be put on `base` in a column. */
export const buildsOn = (card: Card, base: Card): boolean =>
  isRed(card) !== isRed(base) && rankOf(card) === rankOf(base) - 1;

/** How many cards at the top of a column are in order. */
export function runLength(cards: readonly Card[]): number {
  let start = cards.length - 1;
  while (start > 0 && buildsOn(cards[start], cards[start - 1])) start--;
  return cards.length - Math.max(start, 0);
}

/**
 * The most cards that can go to the column `to` in one move: as many as could be moved there one at a time.
 */
export const longestRun = (position: Position, to: PileId): number =>
  (freeCells(position) + 1) * 2 ** spareColumns(position, to);

/** Null when the move is legal. `too-long` is given only for a run that would fit. */
export function refusalOf(position: Position, { from, to, count }: Move): Refusal | null {
  const source = cardsIn(position, from);
  const card = source.at(-count);
  if (!card) return 'no-such-card';
  if (from === to || (isCell(to) && pileIndex(to) >= position.cells.length)) return 'no-such-move';
  if (isFoundation(from)) return 'stays-home';
  if (count > 1 && count > runLength(source)) return 'not-a-run';
  if (count > 1 && !isColumn(to)) return 'one-at-a-time';

  const target = cardsIn(position, to);
  if (isFoundation(to)) {
    return to === foundationOf(card) && rankOf(card) === target.length + 1 ? null : 'foundation-order';
  }
  const base = target.at(-1);
  if (isCell(to)) return isCell(from) ? 'cell-to-cell' : base ? 'cell-full' : null;
  if (base && !buildsOn(card, base)) return 'column-order';
  return count > 1 && count > longestRun(position, to) ? 'too-long' : null;
}

/** The legal moves of the top `count` cards of a pile: to the foundation, then to columns, then to cells. */
export function movesOfRun(position: Position, from: PileId, count: number): Move[] {
  const card = cardsIn(position, from).at(-count);
  const targets = card ? [foundationOf(card), ...COLUMNS, ...cellsOf(position)] : [];
  return targets.map((to) => ({ from, to, count })).filter((move) => !refusalOf(position, move));
}

export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  for (const from of [...cellsOf(position), ...COLUMNS]) {
    const longest = runLength(cardsIn(position, from));
    for (let count = 1; count <= longest; count++) moves.push(...movesOfRun(position, from, count));
  }
  return moves;
}

/** The cards that a legal move carries, in the order they will lie on its target. */
export const cardsMoved = (position: Position, { from, count }: Move): Card[] =>
  cardsIn(position, from).slice(-count);

/** The position after a legal move. */
export function applyMove(position: Position, move: Move): Position {
  const { from, to, count } = move;
  const lifted = withCards(position, from, cardsIn(position, from).slice(0, -count));
  return withCards(lifted, to, cardsIn(position, to).concat(cardsMoved(position, move)));
}
