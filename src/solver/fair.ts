import type { Card } from '../engine/cards.js';
import { applyMove, DRAW } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { seededRandom, shuffled } from '../engine/random.js';
import { Board } from './board.js';
import { P } from './choices.js';
import type { StockRules } from './layout.js';
import { search } from './search.js';
import { isUseful, shortPlans, turnsUpCard } from './short-plans.js';
import { shorten } from './shorten.js';
import type { Work } from './slices.js';
import type { Step } from './steps.js';

export const isStockSeen = ({ pass, stock }: Position): boolean => pass > 1 || !stock.length;

export const unseenCards = ({ tableau, stock, pass }: Position): Card[] =>
  tableau.flatMap(({ down }) => down).concat(pass > 1 ? [] : stock);

function withUnseen(position: Position, cards: readonly Card[]): Position {
  const rest = [...cards];
  const tableau = position.tableau.map(({ down, up }) => ({ down: rest.splice(0, down.length), up }));
  return { ...position, tableau, stock: position.pass > 1 ? position.stock : rest };
}

export function* fairPlan(actual: Position, rules: StockRules): Work<Step[] | null> {
  const unseen = unseenCards(actual).sort();
  const position = withUnseen(actual, unseen);
  const board = Board.of(position, rules);
  const stockSeen = isStockSeen(position);
  if (!unseen.length) {
    const { line } = yield* search(board, 100_000);
    if (line.length) return yield* shorten(board, line);
  }

  let plans = board.layout.limited ? [] : yield* shortPlans(board, turnsUpCard, stockSeen);
  if (P.look === 1 && !stockSeen) plans = plans.filter((p) => p.length === 1);
  if (P.look === 2 && !stockSeen) plans = [];
  if (!plans.length && (stockSeen || board.layout.limited))
    plans = yield* shortPlans(board, isUseful(board), stockSeen);
  plans = plans.slice(0, P.cands);
  if (!stockSeen && (board.layout.limited || !plans.length || P.look === 3)) plans.push([]);
  if (plans.length < 2) return plans[0] ?? null;

  const random = seededRandom(JSON.stringify(position));
  const wins = plans.map(() => 0);
  for (let round = 0; round < P.samples!; round++) {
    const sample = withUnseen(position, shuffled(unseen, random));
    const start = Board.of(sample, rules);
    for (const [index, plan] of plans.entries()) {
      const next = plan.length
        ? plan.reduce((b, step) => b.after(step), start)
        : Board.of(applyMove(sample, rules, DRAW), rules);
      if ((yield* search(next, P.play!)).verdict === 'winnable') wins[index]!++;
    }
  }
  return plans[wins.indexOf(Math.max(...wins))]!;
}
