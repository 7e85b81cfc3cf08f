import type { Position } from '../engine/position.js';
import { codeOf, COLUMN_COUNT, UNSEEN } from './codes.js';

/** A position as the search sees it, in card codes. */
export interface Layout {
  readonly columns: readonly { readonly down: readonly number[]; readonly up: readonly number[] }[];
  /** The remaining deals, the next deal first. Each has a card for every column. */
  readonly deals: readonly (readonly number[])[];
}

function layoutWith({ tableau, stock }: Position, codeOfUnseen: typeof codeOf): Layout {
  const toCome = stock.map(codeOfUnseen).reverse();
  return {
    columns: tableau.map(({ down, up }) => ({ down: down.map(codeOfUnseen), up: up.map(codeOf) })),
    deals: Array.from({ length: stock.length / COLUMN_COUNT }, () => toCome.splice(0, COLUMN_COUNT)),
  };
}

export const layoutOf = (position: Position): Layout => layoutWith(position, codeOf);

/** A layout in which every card that the player cannot see is `UNSEEN`. */
export const visibleLayoutOf = (position: Position): Layout => layoutWith(position, () => UNSEEN);
