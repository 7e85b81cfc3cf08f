// A challenge is a goal, with or without a move limit. This file reads one, and goal-status.ts judges a game by it.
import { RANKS, type Card, type Rank } from './cards.js';
import { optionText } from './choices.js';
import { badOption, needObject } from './errors.js';
import { MAX_MOVES } from './limits.js';

export type Goal =
  | { readonly kind: 'win' }
  | { readonly kind: 'cards'; readonly count: number }
  | { readonly kind: 'rank'; readonly rank: Rank }
  | { readonly kind: 'score'; readonly score: number };

export interface Challenge {
  /** `win`, or a text such as `cards:20`, `rank:Q` or `score:500`. */
  readonly goal: string;
  /** Null when there is no limit. */
  readonly maxMoves: number | null;
}

/** A challenge as a caller gives it. The defaults are `win` and no limit. */
export interface ChallengeOptions {
  readonly goal?: string | null;
  readonly maxMoves?: number | null;
}

/** What goals need to know of a game. */
export interface GoalRules<Game> {
  /** The cards that count for a goal and are not cleared yet. */
  cardsLeft(game: Game): readonly Card[];
  /** No game under these rules has a better score than this. */
  scoreLimit?(game: Game): number;
  /** Whether the clock changes the score under the game's rules. */
  isScoreTimed?(game: Game): boolean;
  readonly isLowScoreBetter?: boolean;
}

/** An ordinary game: win it, in any number of moves. */
export const NO_CHALLENGE: Challenge = Object.freeze({ goal: 'win', maxMoves: null });

export const isSameChallenge = (a: Challenge, b: Challenge): boolean =>
  a.goal === b.goal && a.maxMoves === b.maxMoves;

export const isChallenge = (challenge: Challenge): boolean => !isSameChallenge(challenge, NO_CHALLENGE);

const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

/** Reads `q`, `12`, `queen` or `queens`. */
const rankNamed = (text: string): Rank | undefined =>
  RANKS.find((rank, index) =>
    [rank.toLowerCase(), String(index + 1), RANK_WORDS[index]].some((name) =>
      [name, `${name}s`, `${name}es`].includes(text),
    ),
  );

/** Reads a goal in any case, with any spaces. It does not check that the goal suits a game. */
export function parseGoal(value: unknown, name = 'goal'): Goal {
  const text = optionText(name, value) || 'win';
  if (text === 'win') return { kind: 'win' };
  const [, kind, target] = /^(card|rank|score)s?(?:\s*[:=]\s*|\s+)(\S+)$/.exec(text) ?? [];
  if (kind === 'card') {
    if (/^\d{1,9}$/.test(target) && Number(target) > 0) return { kind: 'cards', count: Number(target) };
    throw badOption(name, 'a whole number of cards from 1, such as cards:20', value);
  }
  if (kind === 'rank') {
    const rank = rankNamed(target);
    if (rank) return { kind, rank };
    throw badOption(name, 'a rank from ace to king, such as rank:7 or rank:Q', value);
  }
  if (kind === 'score') {
    // Adding 0 turns -0 into 0.
    if (/^[-+]?\d{1,9}$/.test(target)) return { kind, score: Number(target) + 0 };
    throw badOption(name, 'a score that is a whole number, such as score:500', value);
  }
  throw badOption(name, 'win, or a goal such as cards:20, rank:7 or score:500', value);
}

/** The one way to write a goal. Records, links and statistics store it, so its form must not change. */
export function goalText(goal: Goal): string {
  switch (goal.kind) {
    case 'win':
      return 'win';
    case 'cards':
      return `cards:${goal.count}`;
    case 'rank':
      return `rank:${goal.rank}`;
    case 'score':
      return `score:${goal.score}`;
  }
}

export function parseMaxMoves(value: unknown, name = 'maxMoves'): number | null {
  const text = optionText(name, value);
  if (!text || text === 'unlimited') return null;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_MOVES) return Number(text);
  throw badOption(name, `a whole number from 1 to ${MAX_MOVES}`, value);
}

/** Reads `goal` and `maxMoves` from any options. `checkChallenge` also checks that they suit a game. */
export function parseChallenge(options: { readonly goal?: unknown; readonly maxMoves?: unknown }): Challenge {
  needObject('the challenge', options);
  return { goal: goalText(parseGoal(options.goal)), maxMoves: parseMaxMoves(options.maxMoves) };
}
