// Many dead ends have too many positions to search one by one. Cards can change places between cards of equal
// rank, and each such card multiplies the number of positions.
//
// So this search does not record those places. A face-up card is *held* until it may have moved. After that it
// is *loose*: it lies on some card of the next higher rank, or is the *base* of a column that had been emptied.
// A *sketch* stands for every way to lay its loose cards, and allows a move if any of those ways might allow
// it. So the sketches cover every real position. If no sketch makes progress, no real position does.
import { ACE, KING, rankOf, SUITS, suitOf, type Card } from '../../../core/cards.js';
import type { Position } from './position.js';

/** This is small because the search runs after every move and cannot pause. */
const MAX_MOVES_TRIED = 5000;

/** A card as a number, which is one less than the number of the next higher card of its suit. */
type Code = number;

const CODES_A_SUIT = 16;
const codeOf = (card: Card): Code => SUITS.indexOf(suitOf(card)) * CODES_A_SUIT + rankOf(card);
const rankIn = (card: Code): number => card % CODES_A_SUIT;

/** The face-up cards of each column when the search begins. */
type Columns = readonly (readonly Code[])[];

interface Sketch {
  /** For each column, how many of its cards are held. */
  readonly held: readonly number[];
  /** The ranks of the bases, in rising order. */
  readonly bases: readonly number[];
}

/** What is true of a sketch, however its loose cards lie. */
interface Survey {
  readonly loose: ReadonlySet<Code>;
  /** For each rank, the number of cards that are on top of a column. */
  readonly bare: readonly number[];
  /** For each rank, the number of loose cards that are not bases. */
  readonly laid: readonly number[];
}

function surveyOf(columns: Columns, { held, bases }: Sketch): Survey {
  const loose = new Set<Code>();
  const bare = Array<number>(CODES_A_SUIT).fill(0);
  const laid = Array<number>(CODES_A_SUIT).fill(0);
  columns.forEach((cards, column) => {
    if (held[column]) bare[rankIn(cards[held[column] - 1])]++;
    for (let index = held[column]; index < cards.length; index++) {
      loose.add(cards[index]);
      bare[rankIn(cards[index])]++;
      laid[rankIn(cards[index])]++;
    }
  });
  for (const rank of bases) laid[rank]--;
  for (let rank = ACE; rank < KING; rank++) bare[rank + 1] -= laid[rank];
  return { loose, bare, laid };
}

/** Among the first `count` cards, the index at which the last run of one suit begins. */
function startOfRun(cards: readonly Code[], count: number): number {
  let start = count - 1;
  while (start > 0 && cards[start - 1] === cards[start] + 1) start--;
  return start;
}

/** A finished run needs a king with only its own run held on it, and the rest of the suit among the loose cards. */
function mayFinishRun(columns: Columns, { held }: Sketch, { loose }: Survey): boolean {
  const hasRest = (card: Code): boolean => rankIn(card) === ACE || (loose.has(card - 1) && hasRest(card - 1));
  const holdsKing = (cards: readonly Code[], count: number) =>
    count > 0 && rankIn(cards[startOfRun(cards, count)]) === KING;
  return (
    [...loose].some((card) => rankIn(card) === KING && hasRest(card)) ||
    columns.some((cards, column) => holdsKing(cards, held[column]) && hasRest(cards[held[column] - 1]))
  );
}

const withBase = (bases: readonly number[], rank: number): number[] => [...bases, rank].sort((a, b) => a - b);

/** The sketches after each move. A move of a loose card between cards of equal rank changes no sketch. */
function nextSketches(columns: Columns, { held, bases }: Sketch, { loose, bare, laid }: Survey): Sketch[] {
  const hasGap = held.filter((count) => !count).length > bases.length;
  /** Whether a card with no held card on it might be bare, or carry only a run of its suit. */
  const mayMove = (card: Code): boolean =>
    bare[rankIn(card)] > 0 || (loose.has(card - 1) && mayMove(card - 1));

  const next: Sketch[] = [];
  for (const [column, cards] of columns.entries()) {
    if (!held[column] || !mayMove(cards[held[column] - 1])) continue;
    for (let start = startOfRun(cards, held[column]); start < held[column]; start++) {
      const rank = rankIn(cards[start]);
      if (!bare[rank + 1] && !hasGap) continue;
      const rest = held.map((count, index) => (index === column ? start : count));
      // If the run lies in order, calling it loose covers all of this sketch, so no other move needs to be tried.
      if (start && rankIn(cards[start - 1]) === rank + 1) return [{ held: rest, bases }];
      if (bare[rank + 1]) next.push({ held: rest, bases });
      if (hasGap) next.push({ held: rest, bases: withBase(bases, rank) });
    }
  }
  for (const rank of new Set([...loose].filter(mayMove).map(rankIn))) {
    const place = bases.indexOf(rank);
    if (place >= 0 && bare[rank + 1]) next.push({ held, bases: bases.filter((_, other) => other !== place) });
    if (hasGap && laid[rank]) next.push({ held, bases: withBase(bases, rank) });
  }
  return next;
}

const keyOf = ({ held, bases }: Sketch): string => String.fromCharCode(...held, ...bases);

/**
 * Whether no series of legal moves leads to a deal, turns up a card or finishes a run. Returns false when
 * that is not proved. It never looks at a card that is face down.
 */
export function isDeadEnd({ tableau, stock }: Position): boolean {
  // While there is a stock, a deal can always be reached: an empty column blocks it only when the other
  // columns hold enough cards to fill that column.
  if (stock.length) return false;

  const columns = tableau.map(({ up }) => up.map(codeOf));
  const turnsUpCard = ({ held }: Sketch) => tableau.some(({ down }, column) => down.length && !held[column]);
  const start: Sketch = { held: columns.map(({ length }) => length), bases: [] };
  const reached = new Map([[keyOf(start), start]]);
  let movesTried = 0;
  for (const sketch of reached.values()) {
    const survey = surveyOf(columns, sketch);
    if (mayFinishRun(columns, sketch, survey)) return false;
    for (const next of nextSketches(columns, sketch, survey)) {
      if (turnsUpCard(next) || ++movesTried > MAX_MOVES_TRIED) return false;
      reached.set(keyOf(next), next);
    }
  }
  return true;
}
