// What a game tells the searches for a goal. A seed must give the same challenge in every release, so a game's
// tactics, the order of its legal moves, and the numbers in this folder cannot change. Only hint.ts may be retuned.
// test/data/challenge-seeds.json checks that.
import { KING, RANKS, SUITS } from '../cards.js';
import type { Engine } from '../engine.js';
import { gameAfter, type CardGame } from '../game.js';
import { gaugeOf, type Gauge } from '../goal-status.js';
import type { Goal } from '../goal.js';

export type GoalKind = Exclude<Goal['kind'], 'win'>;

export interface Choice {
  readonly move: string;
  /** How good the move looks to a player who cannot see hidden cards. Such a player never makes a `POINTLESS` move. */
  readonly appeal: number;
}

export const POINTLESS = -1;

export interface Tactics<Game> {
  /** The shortest and the longest move limit that make a challenge of about two minutes. */
  readonly lengths: readonly [shortest: number, longest: number];
  /** The kinds of goal that `findChallenge` chooses from. The default is all that the rules allow. */
  goalKinds?(start: Game): readonly GoalKind[];
  /** An easy challenge allows at least this many moves, for rules under which players differ widely in speed. */
  easyLimit?(start: Game): number;
  /** If given, no move clears more cards than this. */
  readonly mostCardsPerMove?: number;
  /** True when no card is ever hidden, so that a `fair` hint may search too. */
  readonly showsAllCards?: boolean;
  /** Cheaper than `status`, which may search for a dead end. */
  isWon(this: void, game: Game): boolean;
  /** Every legal move. Of moves that lead to the same key, one is enough. */
  choices(game: Game, goal: Goal): Choice[];
  /** Two games of one deal may have the same key only if they need the same number of moves to meet the goal. */
  keyOf(game: Game, goal: Goal): string;
  /** A whole number that is lower for a better position. `gap` is the cards or the points that are still needed. */
  distance(game: Game, goal: Goal, gap: number): number;
}

/** One goal on one deal. */
export interface Task<Game> extends Gauge<Game> {
  readonly goal: Goal;
  readonly tactics: Tactics<Game>;
  readonly gap: (game: Game) => number;
}

export function taskOf<Game extends CardGame>(
  engine: Engine<Game>,
  tactics: Tactics<Game>,
  game: Game,
  goal: Goal,
): Task<Game> {
  const gauge = gaugeOf(engine, gameAfter(game, 0), goal);
  const gap = (current: Game) => Math.abs(gauge.of - gauge.done(current));
  const isMet = goal.kind === 'win' ? tactics.isWon : gauge.isMet;
  return { ...gauge, isMet, goal, tactics, gap };
}

/** Whether a game that has not met the goal has too few moves left to do so. It uses no hidden card. */
export function isOutOfReach<Game extends CardGame>(
  { goal, tactics, gap }: Task<Game>,
  game: Game,
  maxMoves: number,
): boolean {
  const movesLeft = maxMoves - game.moveCount;
  if (movesLeft <= 0) return true;
  return goal.kind !== 'score' && gap(game) > movesLeft * (tactics.mostCardsPerMove ?? Infinity);
}

/** A dead end misses the goal, even if the moves after it would meet it. */
export function passesDeadEnd(end: CardGame, start: CardGame): boolean {
  for (let game = end.undo(); game.moveCount > start.moveCount; game = game.undo()) {
    if (game.status === 'lost') return true;
  }
  return false;
}

/** In a game with four foundations, the highest rank that is likely to be needed for the goal. */
export function highestRankFor(goal: Goal): number {
  if (goal.kind === 'rank') return RANKS.indexOf(goal.rank) + 1;
  if (goal.kind === 'cards') return Math.ceil(goal.count / SUITS.length) + 1;
  return goal.kind === 'win' ? KING : 0;
}
