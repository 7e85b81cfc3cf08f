// Finishes a game in which only sorting is left: the stock is empty and every card is face up.
import { ACE, KING, rankOf, SUITS, suitOf, type Card } from '../../core/cards.js';
import { MAX_MOVES } from '../../core/limits.js';
import type { Game } from './engine/game.js';
import { formatMove, joins } from './engine/moves.js';
import { COLUMNS, hiddenCount } from './engine/position.js';

export const AUTO_MOVES = ['finish', 'off'] as const;

/** This is small because the search runs after every move and cannot pause. */
const MAX_MOVES_TRIED = 1500;

/** Cards of one suit in order. The finish never splits them. */
interface Run {
  readonly suit: number;
  readonly high: number;
  readonly low: number;
}

/** The runs of each column, with the top run last. */
type Table = readonly (readonly Run[])[];

type Move = readonly [from: number, to: number];

function runsOf(cards: readonly Card[]): Run[] {
  const runs: Run[] = [];
  cards.forEach((card, index) => {
    const high = joins(card, cards[index - 1]) ? runs.pop()!.high : rankOf(card);
    runs.push({ suit: SUITS.indexOf(suitOf(card)), high, low: rankOf(card) });
  });
  return runs;
}

const isJoin = (table: Table, [from, to]: Move): boolean =>
  table[from].at(-1)!.suit === table[to].at(-1)?.suit;

const lengthOf = ({ high, low }: Run): number => high - low + 1;

function after(table: Table, move: Move): Table {
  const [from, to] = move;
  const run = table[from].at(-1)!;
  const next = [...table];
  next[from] = table[from].slice(0, -1);
  if (isJoin(table, move)) {
    const joined = { ...table[to].at(-1)!, low: run.low };
    next[to] = table[to].slice(0, -1).concat(joined.high === KING && joined.low === ACE ? [] : joined);
  } else next[to] = [...table[to], run];
  return next;
}

/** The moves onto other cards come first, so that an empty column is used only when it is needed. */
function movesOf(table: Table): Move[] {
  const gap = table.findIndex((runs) => !runs.length);
  const ontoCards: Move[] = [];
  const intoGap: Move[] = [];
  table.forEach((runs, from) => {
    const run = runs.at(-1);
    if (!run) return;
    table.forEach((others, to) => others.at(-1)?.low === run.high + 1 && ontoCards.push([from, to]));
    if (gap >= 0 && runs.length > 1) intoGap.push([from, gap]);
  });
  return [...ontoCards, ...intoGap];
}

const keyOf = (table: Table): string =>
  table
    .map((runs) => runs.map(({ suit, high, low }) => String.fromCharCode(suit, high, low)).join(''))
    .join('|');

/**
 * Again and again, takes the shortest way to join two runs. Returns the moves if that wins. From any position
 * along the way, the same search finds the rest of the same moves with less work. So a finish that has begun
 * always ends in a win, even if the page is reloaded.
 */
function sortingMoves(table: Table): Move[] | undefined {
  let movesTried = 0;

  function wayToJoin(start: Table): Move[] | undefined {
    const reached = new Map([[keyOf(start), { table: start, way: [] as Move[] }]]);
    for (const { table, way } of reached.values()) {
      const moves = movesOf(table);
      const join = moves.find((move) => isJoin(table, move));
      if (join) return [...way, join];
      for (const move of moves) {
        if (++movesTried > MAX_MOVES_TRIED) return undefined;
        const next = after(table, move);
        const key = keyOf(next);
        if (!reached.has(key)) reached.set(key, { table: next, way: [...way, move] });
      }
    }
  }

  const moves: Move[] = [];
  while (table.some((runs) => runs.length)) {
    const way = wayToJoin(table);
    if (!way) return undefined;
    moves.push(...way);
    table = way.reduce(after, table);
  }
  return moves;
}

function firstMoveOfFinish({ position, moveCount }: Game): string | undefined {
  const table = position.tableau.map(({ up }) => runsOf(up));
  const moves = sortingMoves(table);
  if (!moves?.length || moveCount + moves.length > MAX_MOVES) return undefined;
  const [[from, to]] = moves;
  return formatMove({ from: COLUMNS[from], to: COLUMNS[to], count: lengthOf(table[from].at(-1)!) });
}

const firstMoves = new WeakMap<Game, string | undefined>();

/** The next move of an automatic finish. It is offered only when a trial run has reached the win. */
export function finishingMove(game: Game): string | undefined {
  if (game.position.stock.length || hiddenCount(game.position)) return undefined;
  if (!firstMoves.has(game)) firstMoves.set(game, firstMoveOfFinish(game));
  return firstMoves.get(game);
}
