import { isRed, KING, rankOf, type Card } from '../../../core/cards.js';
import { moveWordOf } from '../../../core/move-reader.js';
import { passesLeft } from '../../../core/passes.js';
import {
  columnIndex,
  COLUMNS,
  faceDown,
  faceUp,
  foundationOf,
  FOUNDATIONS,
  isColumn,
  isFoundation,
  type PileId,
  type Position,
} from './position.js';
import type { Rules } from './rules.js';

export interface Move {
  readonly from: PileId;
  readonly to: PileId;
  /** The length of the run. Always 1 for a draw or a recycle, whose size the position decides. */
  readonly count: number;
}

export const DRAW: Move = { from: 's', to: 'w', count: 1 };
export const RECYCLE: Move = { from: 'w', to: 's', count: 1 };

/** Why a move is not legal. */
export type Refusal =
  | 'stock-empty'
  | 'stock-not-empty'
  | 'no-pass-left'
  | 'no-such-card'
  | 'no-such-move'
  | 'one-at-a-time'
  | 'needs-king'
  | 'column-order'
  | 'foundation-order';

type StockRules = Pick<Rules, 'draw' | 'passes'>;

const MOVE_PATTERN = /^(w|t[1-7]|f[cdhs])(t[1-7]|f[cdhs])(?::([1-9]\d?))?$/;

const pileNamed = (word: string) => (word[0] + word.slice(1).toUpperCase()) as PileId;

/** Null for anything that is not in move notation. */
export function parseMove(text: unknown): Move | null {
  const word = moveWordOf(text);
  if (word === 'd') return DRAW;
  if (word === 'r') return RECYCLE;
  const [, from, to, count = 1] = MOVE_PATTERN.exec(word) ?? [];
  return from && to ? { from: pileNamed(from), to: pileNamed(to), count: Number(count) } : null;
}

export function formatMove({ from, to, count }: Move): string {
  return from === 's' ? 'd' : to === 's' ? 'r' : from + to + (count > 1 ? `:${count}` : '');
}

/** Whether `card` may lie on `base` in a column; with no base, whether it may fill an empty one. */
export function buildsOn(card: Card, base: Card | undefined): boolean {
  return base ? isRed(card) !== isRed(base) && rankOf(card) === rankOf(base) - 1 : rankOf(card) === KING;
}

/** The cards that a legal move carries, in the order they will lie on its target. */
export function cardsMoved(position: Position, { draw }: StockRules, { from, to, count }: Move): Card[] {
  if (from === 's') return position.stock.slice(-draw).reverse();
  return to === 's' ? [...position.waste].reverse() : faceUp(position, from).slice(-count);
}

/** The card that a legal move turns up in a column. */
export function cardRevealed(position: Position, { from, count }: Move): Card | null {
  const uncovers = isColumn(from) && faceUp(position, from).length === count;
  return (uncovers && faceDown(position, from).at(-1)) || null;
}

/** Null when the move is legal. */
export function refusalOf(position: Position, rules: StockRules, { from, to, count }: Move): Refusal | null {
  if (from === 's') return position.stock.length ? null : 'stock-empty';
  if (to === 's') {
    if (position.stock.length) return 'stock-not-empty';
    if (!position.waste.length) return 'stock-empty';
    return passesLeft(position, rules) > 0 ? null : 'no-pass-left';
  }

  const card = faceUp(position, from).at(-count);
  if (!card) return 'no-such-card';
  if (from === to || to === 'w') return 'no-such-move';
  if (count > 1 && !(isColumn(from) && isColumn(to))) return 'one-at-a-time';

  const target = faceUp(position, to);
  if (isFoundation(to)) {
    return to === foundationOf(card) && rankOf(card) === target.length + 1 ? null : 'foundation-order';
  }
  return buildsOn(card, target.at(-1)) ? null : target.length ? 'column-order' : 'needs-king';
}

/** The legal moves of the top `count` face-up cards of a pile. A move to the foundation comes first. */
export function movesOfRun(position: Position, rules: StockRules, from: PileId, count: number): Move[] {
  const card = faceUp(position, from).at(-count);
  const targets = card ? [foundationOf(card), ...COLUMNS] : [];
  return targets.map((to) => ({ from, to, count })).filter((move) => !refusalOf(position, rules, move));
}

export function legalMoves(position: Position, rules: StockRules): Move[] {
  const moves = [DRAW, RECYCLE].filter((move) => !refusalOf(position, rules, move));
  for (const from of ['w', ...COLUMNS, ...FOUNDATIONS] as const) {
    const longestRun = isColumn(from) ? faceUp(position, from).length : 1;
    for (let count = 1; count <= longestRun; count++) moves.push(...movesOfRun(position, rules, from, count));
  }
  return moves;
}

/** The position after a legal move. */
export function applyMove(position: Position, rules: StockRules, move: Move): Position {
  const { from, to } = move;
  const { stock, waste, pass } = position;
  const cards = cardsMoved(position, rules, move);
  if (from === 's') return { ...position, stock: stock.slice(0, -cards.length), waste: waste.concat(cards) };
  if (to === 's') return { ...position, stock: cards, waste: [], pass: pass + 1 };

  const lifted = withFaceUp(position, from, faceUp(position, from).slice(0, -cards.length));
  return withFaceUp(lifted, to, faceUp(position, to).concat(cards));
}

function withFaceUp(position: Position, pile: PileId, up: readonly Card[]): Position {
  if (isFoundation(pile)) return { ...position, foundations: { ...position.foundations, [pile[1]]: up } };
  if (!isColumn(pile)) return { ...position, waste: up };

  const down = faceDown(position, pile);
  const tableau = [...position.tableau];
  tableau[columnIndex(pile)] = up.length ? { down, up } : { down: down.slice(0, -1), up: down.slice(-1) };
  return { ...position, tableau };
}
