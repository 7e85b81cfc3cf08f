// Picks a goal for a deal, from what one casual game achieves on it.
import { RANKS } from '../cards.js';
import type { Engine } from '../engine.js';
import type { CardGame } from '../game.js';
import { gaugeOf } from '../goal-status.js';
import type { Goal } from '../goal.js';
import type { GoalKind } from './tactics.js';

/** A goal is trivial unless at least one card in this many is cleared on the way to it. */
const CARDS_FOR_EACH_CLEARED = 8;

export const goalKindsOf = <Game extends CardGame>({ goals }: Engine<Game>, start: Game): GoalKind[] =>
  start.score === null || goals.isScoreTimed?.(start) ? ['cards', 'rank'] : ['cards', 'rank', 'score'];

function roundedDown(score: number): number {
  const step = score >= 2000 ? 500 : score >= 100 ? 10 : 5;
  return Math.floor(score / step) * step;
}

/** The goal of this kind that the game's last move has just met, if there is one. */
function goalJustMet<Game extends CardGame>(
  engine: Engine<Game>,
  start: Game,
  game: Game,
  kind: GoalKind,
): Goal | undefined {
  const { goals } = engine;
  const total = goals.cardsLeft(start).length;
  const count = total - goals.cardsLeft(game).length;
  if (count * CARDS_FOR_EACH_CLEARED < total) return undefined;

  const isNew = (goal: Goal) => {
    const { isMet } = gaugeOf(engine, start, goal);
    return isMet(game) && !isMet(game.undo()) && !isMet(start);
  };
  if (kind === 'cards') return [{ kind, count }].find(isNew);
  if (kind === 'rank') return RANKS.map((rank) => ({ kind, rank })).find(isNew);
  const score = goals.isLowScoreBetter ? game.score! : roundedDown(game.score!);
  return score > 0 ? [{ kind, score }].find(isNew) : undefined;
}

/** Of the goals that were met on the way to `end`, the one that took nearest to `length` moves. */
export function proposeGoal<Game extends CardGame>(
  engine: Engine<Game>,
  start: Game,
  end: Game,
  kind: GoalKind,
  length: number,
): { goal: Goal; moveCount: number } | undefined {
  const games: Game[] = [];
  for (let game = end; game.moveCount > 0; game = game.undo()) games.push(game);
  games.sort((a, b) => Math.abs(a.moveCount - length) - Math.abs(b.moveCount - length));
  for (const game of games) {
    const isWin = game === end && end.status === 'won';
    const goal: Goal | undefined = isWin ? { kind: 'win' } : goalJustMet(engine, start, game, kind);
    if (goal) return { goal, moveCount: game.moveCount };
  }
  return undefined;
}
