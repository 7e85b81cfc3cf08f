import type { Random } from '../../../core/random.js';
import { passesLeft } from '../../../core/passes.js';
import type { Position } from '../engine/position.js';
import {
  ANCHORS,
  COLUMN_SLOTS,
  CURSOR,
  FIRST_COLUMN_SLOT,
  flip,
  GAPS,
  HIDDEN,
  HOMED,
  LOOSE,
  RECYCLES,
  TABLE_SIZE,
  TALON,
  type Table,
  type World,
} from './fair-table.js';
import { COLUMN_COUNT, TALON_SIZE, type StockRules } from './layout.js';
import { CARD_COUNT, idOf, type CardId } from './steps.js';

function put({ cardIn, slotOf }: World, card: CardId, slot: number): void {
  cardIn[slot] = card;
  slotOf[card] = slot;
}

/**
 * Converts a position to a table, and to the world in which the cards lie as in that position. Call
 * `findReach` before using the table.
 */
export function setUp(position: Position, rules: StockRules): [Table, World] {
  const { tableau, foundations, stock, waste } = position;
  const table = new Int32Array(TABLE_SIZE);
  table[RECYCLES] = Math.min(passesLeft(position, rules), TALON_SIZE);
  table[CURSOR] = waste.length;
  table[TALON] = (1 << (waste.length + stock.length)) - 1;
  const world = {
    cardIn: new Int8Array(FIRST_COLUMN_SLOT + COLUMN_COUNT * COLUMN_SLOTS),
    slotOf: new Int8Array(CARD_COUNT),
    draw: rules.draw,
    limited: table[RECYCLES] < TALON_SIZE,
  };
  [...waste, ...[...stock].reverse()].forEach((card, slot) => put(world, idOf(card), slot));
  tableau.forEach(({ down, up }, column) => {
    const bottom = FIRST_COLUMN_SLOT + column * COLUMN_SLOTS;
    [...down, ...up.slice(0, 1)].forEach((card, depth) => put(world, idOf(card), bottom + depth));
    up.forEach((card, depth) => flip(table, depth ? LOOSE : ANCHORS, idOf(card)));
    table[HIDDEN] += down.length;
    if (!up.length) table[GAPS]++;
  });
  for (const card of Object.values(foundations).flat()) flip(table, HOMED, idOf(card));
  return [table, world];
}

/** Shuffles the cards among the slots that they occupy. */
export function reshuffle(world: World, cards: readonly CardId[], random: Random): void {
  cards.forEach((card, count) => {
    const other = cards[random(count + 1)];
    const slot = world.slotOf[card];
    put(world, card, world.slotOf[other]);
    put(world, other, slot);
  });
}
