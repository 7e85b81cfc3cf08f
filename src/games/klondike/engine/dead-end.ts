import { isRed, KING, rankOf, SUITS, suitOf, type Card } from '../../../core/cards.js';
import { applyMove, DRAW, RECYCLE, refusalOf } from './moves.js';
import type { Position } from './position.js';
import type { Rules } from './rules.js';

const MAX_TABLES_SEARCHED = 2000;

/** The `kind` of an empty column. */
const GAP = 0;

/**
 * Whether no sequence of legal moves leads to a useful move. A move is useful if it turns up a card, plays
 * the waste card, or puts more than `mostHome` cards on the foundations. Returns false when a dead end is not
 * proved.
 *
 * Until a useful move is made, the stock and the columns cannot affect each other. So the cards that the
 * stock can offer are listed once, and only the moves on the table are searched.
 *
 * Two cards of the same rank and colour are twins, and are the same *kind* of place to build on: a run can
 * move to a free twin and back. So only the number of free places of each kind matters. That number follows
 * from the heights of the foundations and from the *roots*, which are the cards that begin a run and are not
 * built on another card. A `table` packs both into one number: four bits for each height, then one bit for
 * each column's root.
 */
export function isDeadEnd(position: Position, rules: Rules, mostHome: number): boolean {
  const { foundations, tableau } = position;
  let start = 0;
  const describe = (card: Card) => {
    const rank = rankOf(card);
    const shift = SUITS.indexOf(suitOf(card)) * 4;
    const kind = rank * 2 + +isRed(card);
    const below = rank < KING ? (kind + 2) ^ 1 : GAP;
    const column = tableau.findIndex(({ up }) => up[0] === card);
    const hides = tableau[column]?.down.length;
    const root = column >= 0 && (hides || below) ? 1 << (16 + column) : 0;
    start |= root | (foundations[suitOf(card)].length << shift);
    return { rank, shift, kind, below, hides, root };
  };
  const offered = cardsOffered(position, rules).map(describe);
  const shown = [...Object.values(foundations), ...tableau.map(({ up }) => up)].flat().map(describe);
  const tables = new Set([start]);

  for (const table of tables) {
    /** 0 for the top card of a foundation, 1 for the card that it takes next. */
    const rise = ({ rank, shift }: (typeof shown)[0]) => rank - ((table >> shift) & 15);
    const free = Array<number>(28).fill(0);
    let home = 0;
    free[GAP] = 7;
    for (const card of shown) {
      if (rise(card) < 1) home++;
      else {
        free[card.kind]++;
        free[table & card.root ? GAP : card.below]--;
      }
    }
    if (tables.size > MAX_TABLES_SEARCHED || home > mostHome) return false;
    if (offered.some((card) => rise(card) === 1 || free[card.below])) return false;
    for (const card of shown) {
      const { shift, kind, below, hides, root } = card;
      const goesUp = rise(card) === 1 && free[kind];
      const crosses = table & root && free[below];
      if (hides && (goesUp || crosses)) return false;
      if (goesUp) tables.add((table & ~root) + (1 << shift));
      if (crosses) tables.add(table & ~root);
      if (!rise(card) && free[below]) tables.add(table - (1 << shift));
    }
  }
  return true;
}

/**
 * Every card that drawing alone brings to the top of the waste. It stops after the next pass, because later
 * passes show the same cards.
 */
function cardsOffered(start: Position, rules: Rules): Card[] {
  const cards: Card[] = [];
  for (let position = start; position.pass <= start.pass + 1;) {
    cards.push(...position.waste.slice(-1));
    const turn = position.stock.length ? DRAW : RECYCLE;
    if (refusalOf(position, rules, turn)) break;
    position = applyMove(position, rules, turn);
  }
  return cards;
}
