import { KING, rankOf, suitOf, type Card } from '../../../core/cards.js';
import { moveWordOf } from '../../../core/move-reader.js';
import { columnAt, columnIndex, COLUMNS, type Column, type ColumnPile, type Position } from './position.js';

export interface ColumnMove {
  readonly from: ColumnPile;
  readonly to: ColumnPile;
  /** The length of the run. */
  readonly count: number;
}

/** From the stock to the whole tableau. */
export const DEAL = { from: 's', to: 't', count: COLUMNS.length } as const;

export type Move = ColumnMove | typeof DEAL;

/** Why a move is not legal. */
export type Refusal =
  'no-such-card' | 'no-such-move' | 'not-a-run' | 'column-order' | 'stock-empty' | 'empty-column';

const MOVE_PATTERN = /^(t(?:10|[1-9]))(t(?:10|[1-9]))(?::([1-9]\d?))?$/;

/** Null for anything that is not in move notation. */
export function parseMove(text: unknown): Move | null {
  const word = moveWordOf(text);
  if (word === 'd') return DEAL;
  const [, from, to, count = 1] = MOVE_PATTERN.exec(word) ?? [];
  return from && to ? { from: from as ColumnPile, to: to as ColumnPile, count: Number(count) } : null;
}

export function formatMove({ from, to, count }: Move): string {
  return from === 's' ? 'd' : from + to + (count > 1 ? `:${count}` : '');
}

/** Whether `card` may lie on `base`; with no base, whether it may fill an empty column. */
export const buildsOn = (card: Card, base: Card | undefined): boolean =>
  !base || rankOf(card) === rankOf(base) - 1;

/** Whether `card`, lying on `base`, would move with it. */
export const joins = (card: Card, base: Card | undefined): boolean =>
  !!base && suitOf(card) === suitOf(base) && buildsOn(card, base);

/** How many of a column's top cards move together. */
export function runLength({ up }: Pick<Column, 'up'>): number {
  let length = Math.min(up.length, 1);
  while (length < up.length && joins(up[up.length - length], up[up.length - length - 1])) length++;
  return length;
}

function refusalOfDeal({ stock, tableau }: Position): Refusal | null {
  if (!stock.length) return 'stock-empty';
  const cardCount = tableau.reduce((count, { down, up }) => count + down.length + up.length, 0);
  return cardCount >= COLUMNS.length && tableau.some(({ up }) => !up.length) ? 'empty-column' : null;
}

/** Null when the move is legal. */
export function refusalOf(position: Position, { from, to, count }: Move): Refusal | null {
  if (from === 's') return refusalOfDeal(position);
  const source = columnAt(position, from);
  const card = source.up.at(-count);
  if (!card) return 'no-such-card';
  if (from === to) return 'no-such-move';
  if (count > runLength(source)) return 'not-a-run';
  return buildsOn(card, columnAt(position, to).up.at(-1)) ? null : 'column-order';
}

/** The legal moves of the top `count` cards of a column. */
export function movesOfRun(position: Position, from: ColumnPile, count: number): ColumnMove[] {
  const source = columnAt(position, from);
  if (count < 1 || count > runLength(source)) return [];
  const card = source.up[source.up.length - count];
  const takesRun = (to: ColumnPile, index: number) =>
    to !== from && buildsOn(card, position.tableau[index].up.at(-1));
  return COLUMNS.filter(takesRun).map((to) => ({ from, to, count }));
}

export function legalMoves(position: Position): Move[] {
  const moves: Move[] = refusalOfDeal(position) ? [] : [DEAL];
  for (const from of COLUMNS) {
    const longest = runLength(columnAt(position, from));
    for (let count = 1; count <= longest; count++) moves.push(...movesOfRun(position, from, count));
  }
  return moves;
}

/** The position after a legal move, with any run that it finishes taken off the table. */
export const applyMove = (position: Position, move: Move): Position =>
  applyMoveTo(position, move, (card) => card);

/** Like `applyMove`, for a position that holds other items, such as ids, in place of the cards. */
export function applyMoveTo<Item>(
  position: Position<Item>,
  { from, to, count }: Move,
  faceOf: (item: Item) => Card,
): Position<Item> {
  let { stock, runs } = position;
  const tableau = [...position.tableau];

  function lift(index: number, length: number): Item[] {
    const { down, up } = tableau[index];
    tableau[index] =
      length < up.length
        ? { down, up: up.slice(0, -length) }
        : { down: down.slice(0, -1), up: down.slice(-1) };
    return up.slice(-length);
  }

  function lay(index: number, cards: readonly Item[]): void {
    const up = [...tableau[index].up, ...cards];
    tableau[index] = { down: tableau[index].down, up };
    if (up.length >= KING && runLength({ up: up.map(faceOf) }) === KING) runs = [...runs, lift(index, KING)];
  }

  if (from === 's') {
    COLUMNS.forEach((_, index) => lay(index, [stock[stock.length - 1 - index]]));
    stock = stock.slice(0, -count);
  } else {
    lay(columnIndex(to), lift(columnIndex(from), count));
  }
  return { stock, tableau, runs };
}
