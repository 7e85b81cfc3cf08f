import type { InputState } from './input.js';
import type { Table } from './table.js';

/** What lights up on the table. */
export interface Highlights {
  /** The ids of the cards that the hint is to move. */
  readonly hinted: readonly number[];
  /** The piles that the held card can go to. With no card held, the target of the hinted move. */
  readonly targets: readonly string[];
}

const NONE: Highlights = { hinted: [], targets: [] };

function ofHint(table: Table, hinted: string | undefined): Highlights {
  const gesture = hinted && table.gestureFor(hinted);
  if (!gesture) return NONE;
  const { from, move } = gesture;
  const { to } = move;
  if (to) return { hinted: table.runAt(from).map(({ id }) => id), targets: [to] };
  // A hint to press the stock highlights its top face-down card, or the stock's outline if it has no such
  // card.
  const top = table.pile(from.pile)!.cards.findLast(({ face }) => !face);
  return top ? { hinted: [top.id], targets: [] } : { hinted: [], targets: [from.pile] };
}

export function highlightsOf(table: Table, { held }: InputState, hinted: string | undefined): Highlights {
  const lit = ofHint(table, hinted);
  return held ? { ...lit, targets: table.movesFrom(held).flatMap(({ to }) => to ?? []) } : lit;
}
