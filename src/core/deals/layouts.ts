// Puts grouped cards in our order, if the groups match a layout that the game lists. See README.md.
import { badDeal, underWay } from '../deal.js';
import { beginsLine, cardsAfterSigns, isWrapped, sizesOf, type Group } from './groups.js';
import { linesOf, splitBefore, type Label, type Token } from './tokens.js';

/** A way to write the cards of the table. The waste card and the stock follow, unless they have labels. */
export interface Layout {
  readonly by: 'column' | 'row';
  /** For each group as it is written, the places of its cards in our order. */
  readonly groups: readonly (readonly number[])[];
}

export interface Table {
  /** The first layout is our own order. */
  readonly layouts: readonly Layout[];
  /** Whether a card is dealt to the waste. In our order, it comes between the table and the stock. */
  readonly hasWaste?: boolean;
  /** Whether a stock with no label may come before the table. */
  readonly mayBeginWithStock?: boolean;
  /** Whether the text lists the stock from the card that is drawn last. */
  readonly isStockReversed?: boolean;
}

/** Our own order, in groups of these sizes. */
export function inOrder(by: Layout['by'], sizes: readonly number[]): Layout {
  let place = 0;
  return { by, groups: sizes.map((size) => Array.from({ length: size }, () => place++)) };
}

/** Columns of these sizes, written row by row as they lie on the table. */
export function inRows(sizes: readonly number[]): Layout {
  const columns = inOrder('column', sizes).groups;
  const rowAt = (_: unknown, row: number) => columns.flatMap((places) => places[row] ?? []);
  return { by: 'row', groups: Array.from({ length: Math.max(...sizes) }, rowAt) };
}

function placed<Item>({ groups }: Layout, written: readonly Item[]): Item[] {
  const items = [...written];
  groups.flat().forEach((place, index) => (items[place] = written[index]));
  return items;
}

/** Converts to our order from the order of dealing: row by row onto columns of these sizes, then the stock. */
export const fromRows = (sizes: readonly number[], cards: readonly string[]): string[] =>
  placed(inRows(sizes), cards);

/** The sizes of eight columns. Tens written as `10` can make such lines look like a wrapped list. */
const FREECELL_BOARD = /^[67]{8}$/;
const MAX_GROUPS_NAMED = 16;

const kindOf = ([first]: Group) => first.label?.kind;
const tableSizeOf = ({ layouts }: Table) => layouts[0]?.groups.flat().length ?? 0;
const stockSizeOf = (table: Table, size: number) => size - tableSizeOf(table) - Number(!!table.hasWaste);
const beginsWith = (list: readonly number[], start: readonly number[]) =>
  start.every((size, index) => list[index] === size);

/** Gives each label the meaning that it has in this game, and refuses cards on a pile that starts empty. */
function withGameLabels(table: Table, cards: Group): Group {
  const counted = cards.filter(({ label }) => label?.kind === 'pile' || label?.number !== undefined);
  function meaningOf({ label }: Token, index: number): Label | undefined {
    // A number that no other number follows belongs to a title or to the header of a table.
    if (!label || (counted.length === 1 && label === counted[0].label)) return undefined;
    const { kind, isAlone } = label;
    if (kind === 'deck') return index ? { kind: 'stock' } : undefined;
    if (table.hasWaste && (kind === 'waste' || kind === 'foundations')) return { kind: 'waste' };
    const startsEmpty = kind === 'stock' ? !stockSizeOf(table, cards.length) : /waste|found|cells/.test(kind);
    if (!startsEmpty) return label;
    if (isAlone) return { kind: 'table' };
    throw kind === 'stock' ? badDeal('this game has no stock') : underWay(`there are cards in the ${kind}`);
  }
  return cards.map((card, index) => ({ ...card, label: meaningOf(card, index) }));
}

/** Whether the labels count up in order and name what the groups are. `byDefault` is the meaning of a bare number. */
function labelsAgree(groups: readonly Group[], by?: Layout['by'], byDefault = by): boolean {
  const numbers = groups.flatMap(([{ label }]) => label?.number ?? []);
  const kinds = groups.map(kindOf).map((kind) => (kind === 'pile' ? byDefault : kind));
  const isInOrder = numbers.every((number, index) => number === index + Math.min(numbers[0], 1));
  return isInOrder && kinds.every((kind) => !kind || kind === 'table' || kind === by);
}

/** Whether the groups after the table can only be the waste card and then the stock, from its top. */
function isRestClear(table: Table, unlabelled: number[], stock: number[], needsWaste: boolean): boolean {
  const sizes = [...unlabelled, ...stock];
  // Spider's stock in ten groups of five may have a group for each column.
  if (sizes.length === table.layouts[0].groups.length && new Set(sizes).size === 1) return false;
  if (stock.length || table.isStockReversed)
    return !unlabelled.length || (needsWaste && unlabelled.join() === '1');
  // A single card after the stock may be the waste card or the last card of the stock.
  return !(sizes[0] > 1 && sizes.at(-1) === 1 && (needsWaste || sizes.length === 2));
}

/** The cards in our order, or undefined if the groups are not in this layout. */
function arrange(table: Table, layout: Layout, written: readonly Group[]): Group | undefined {
  const groups = [...written];
  const sizes = sizesOf(layout.groups);
  /** Takes a pile out of the groups. A long pile may go on in the next groups, if they have no label. */
  function take(start: number, size: number): Group[] {
    const taken = start < 0 ? [] : groups.splice(start, 1);
    while (taken.length && taken.flat().length < size && groups[start] && !kindOf(groups[start]))
      taken.push(...groups.splice(start, 1));
    return taken;
  }
  const waste = take(groups.map(kindOf).indexOf('waste'), 1).flat();
  const labelledAt = groups.map(kindOf).indexOf('stock');
  const mayBeFirst = table.mayBeginWithStock && labelledAt < 0 && !kindOf(groups[0]);
  const stockAt = mayBeFirst && !beginsWith(sizesOf(groups), sizes) ? 0 : labelledAt;
  const stock = take(stockAt, stockSizeOf(table, written.flat().length));
  const rest = groups.slice(sizes.length);
  const needsWaste = !!table.hasWaste && !waste.length && (stockAt < 0 || stockAt === groups.length);
  // Where there are as many rows as columns, as in Klondike, a bare number means a column.
  const { by, groups: piles } = table.layouts[0];
  const hasRightLabels = labelsAgree(groups, layout.by, piles.length === sizes.length ? by : layout.by);
  if (!beginsWith(sizesOf(groups), sizes) || !hasRightLabels || waste.length > 1) return undefined;
  if (!isRestClear(table, sizesOf(rest), sizesOf(stock), needsWaste)) return undefined;
  const drawn = table.isStockReversed ? stock.flat().reverse() : stock.flat();
  return [...placed(layout, groups.slice(0, sizes.length).flat()), ...waste, ...rest.flat(), ...drawn];
}

/** Marks of hidden cards are optional, but marks in the wrong places show another order or a game under way. */
function checkHidden({ by, groups }: Layout, cards: Group): void {
  const onTable = groups.flat().map((place) => cards[place]);
  // Parentheses around every pile only group the cards.
  const areGroups = onTable.every(({ isInParentheses }) => isInParentheses);
  const isMarked = ({ isHidden, isInParentheses }: Token) => isHidden || (isInParentheses && !areGroups);
  if (!onTable.some(isMarked)) return;
  const free = by === 'row' ? groups.at(-1)! : groups.map((places) => places.at(-1));
  const odd = groups.findIndex((places) => places.some((at) => isMarked(cards[at]) === free.includes(at)));
  if (odd >= 0) throw underWay(`the cards in <> or () are not the covered cards of ${by} ${odd + 1}`);
}

function refusal(table: Table, groups: readonly Group[], cause: string): Error {
  const named = groups.slice(0, MAX_GROUPS_NAMED).map(({ length, 0: { label } }) => {
    const name = `${label?.kind ?? ''} ${label?.number ?? ''}`.trim();
    return /^(table|pile|)$/.test(name) ? length : `${length} (${name})`;
  });
  const [ours] = table.layouts;
  const stockSize = stockSizeOf(table, groups.flat().length);
  const pile = ours?.by === 'row' ? 'row from the top' : 'column, covered cards first';
  const parts = [
    ours ? `a line for each ${pile} (${sizesOf(ours.groups).join(', ')} cards)` : 'the cards on one line',
    table.hasWaste && '"Waste:" and 1 card',
    ours && stockSize && `"Stock:" and ${stockSize} cards, first drawn first`,
  ];
  const found = named.join(', ') + (groups[MAX_GROUPS_NAMED] ? ' …' : '');
  return badDeal(`groups of ${found} cards ${cause}. Write ${parts.filter(Boolean).join(', then ')}.`);
}

/** Takes the cards of one whole deck as they are written. Throws unless their order is certain. */
export function inOurOrder(table: Table, written: Group): Group {
  const cards = withGameLabels(table, written);
  const [ours, ...others] = table.layouts;
  const stockSize = stockSizeOf(table, cards.length);
  const afterSigns = cardsAfterSigns(cards, stockSize);
  const byLines = splitBefore(cards, (card) => card.label ?? beginsLine(card));
  const byBoth = splitBefore(cards, (card) => card.label ?? (beginsLine(card) || afterSigns.has(card)));

  const lines = sizesOf(linesOf(cards));
  const isFreeCell = FREECELL_BOARD.test(lines.join(''));
  // A note before the stock can make its line look as full as the line of the table.
  const isStockFirst = lines[0] === stockSize && lines[1] === tableSizeOf(table);
  const wraps = isWrapped(cards) && !isStockFirst && !isFreeCell;
  const isLikeRows = (rows: number[]) => beginsWith(lines, rows.slice(0, 5)) && rows.join() !== lines.join();
  if (wraps && others.some(({ groups }) => isLikeRows(sizesOf(groups))) && !byLines.slice(1).some(kindOf))
    throw refusal(table, byLines, 'may be rows or a wrapped list');

  const groups = wraps ? splitBefore(cards, (card) => card.label ?? afterSigns.has(card)) : byBoth;
  const inEachLayout = (parts: Group[]) => table.layouts.map((layout) => arrange(table, layout, parts));
  // Lines come first, because signs within the lines of a table only align or mark its cards.
  const readings = [byLines, byBoth, groups].flatMap(inEachLayout);
  if (groups[0].length === tableSizeOf(table))
    readings.push(arrange(table, inOrder(ours.by, [groups[0].length]), groups));
  if ([1, cards.length].includes(groups.length) && labelsAgree(groups, ours?.by)) readings.push(cards);
  const ordered = readings.find(Boolean);
  if (ordered && ours) checkHidden(ours, ordered);
  if (ordered) return ordered;

  const piles = byLines.filter((group) => !/stock|waste/.test(kindOf(group) ?? ''));
  const isBoard = piles.length === ours?.groups.length && (isFreeCell || byLines.some(kindOf));
  const cause = isBoard ? 'another order, or a game under way' : 'not a layout of this game';
  throw refusal(table, groups, `are ${isFreeCell && !isBoard ? 'a FreeCell board' : cause}`);
}
