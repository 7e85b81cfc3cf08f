import type { Card } from '../../../core/cards.js';
import { applyMove, joins, type ColumnMove, type Move } from '../engine/moves.js';
import { columnAt, hiddenCount, type Position } from '../engine/position.js';

export type HintReason =
  'complete' | 'reveal' | 'join' | 'empty-column' | 'make-way' | 'build' | 'fill' | 'deal' | 'unwinnable';

export interface Explanation {
  readonly reason: HintReason;
  /** With `make-way`: the card that the move frees, or makes a place for. */
  readonly card?: Card;
}

/** The card that the next move carries, if `move` is what makes the next move possible. */
function cardHelped(after: Position, move: ColumnMove, next: Move | undefined): Card | undefined {
  if (!next || next.from === 's') return undefined;
  const needsMove = next.from === move.from || next.to === move.from || next.to === move.to;
  return needsMove ? columnAt(after, next.from).up.at(-next.count) : undefined;
}

/** Whether the plan leaves a move's cards where they are until it deals. */
function staysUntilDeal({ to }: ColumnMove, later: readonly Move[]): boolean {
  return later.find(({ from }) => from === to || from === 's')?.from === 's';
}

/** The reason for a move, given the later moves of the plan. It never names a card that is now face down. */
export function explain(position: Position, move: Move, later: readonly Move[]): Explanation {
  if (move.from === 's') return { reason: 'deal' };
  const after = applyMove(position, move);
  if (after.runs.length > position.runs.length) return { reason: 'complete' };
  if (hiddenCount(after) < hiddenCount(position)) return { reason: 'reveal' };

  const card = columnAt(position, move.from).up.at(-move.count)!;
  const uncovered = columnAt(after, move.from).up.at(-1);
  const base = columnAt(position, move.to).up.at(-1);
  const helped = cardHelped(after, move, later.at(0));
  const onlyChangesRuns = helped && joins(card, uncovered);
  if (joins(card, base) && !onlyChangesRuns) return { reason: 'join' };
  if (base && !uncovered) return { reason: 'empty-column' };
  if (helped) return { reason: 'make-way', card: helped };
  if (base) return { reason: 'build' };
  return uncovered && !staysUntilDeal(move, later)
    ? { reason: 'make-way', card: uncovered }
    : { reason: 'fill' };
}
