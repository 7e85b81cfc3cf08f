import { gameAfter, playAll, type CardGame } from '../../core/game.js';
import type { Solution, Solver } from '../../core/solver.js';
import type { Attempt } from '../attempt.js';
import { lastChanceOf, solveDeal } from '../hints/searching.js';

/** A win by the solver. It shares its first `from` moves with the player's game. */
export interface Line {
  readonly from: number;
  readonly end: CardGame;
}

/** What the solver has found out about a game, for its review. */
export type Finding =
  | { readonly kind: 'hopeless' | 'unknown'; readonly win?: undefined }
  | { readonly kind: 'won'; readonly win: Line | undefined }
  /** The game can still be won. */
  | { readonly kind: 'open'; readonly win: Line }
  /** No single move is proved to have lost the game. `before` is the last position known to be winnable. */
  | { readonly kind: 'unclear'; readonly win: Line; readonly before: CardGame }
  /** One move lost the game. `before` is the last position that could be won. */
  | {
      readonly kind: 'mistake';
      readonly win: Line;
      readonly before: CardGame;
      readonly move: string;
      readonly better: string;
    };

const lineOf = (start: CardGame, { verdict, moves }: Solution): Line | undefined =>
  verdict === 'winnable' ? { from: start.moveCount, end: playAll(start, moves) } : undefined;

export async function findingOn(solver: Solver, attempt: Attempt, signal: AbortSignal): Promise<Finding> {
  const { game, firstGame, isWon } = attempt;
  const solution = await solveDeal(solver, attempt, signal);
  const fromDeal = lineOf(firstGame, solution);
  if (solution.verdict === 'unwinnable') return { kind: 'hopeless' };
  if (isWon) return { kind: 'won', win: fromDeal };

  const isWinnable = (await solver.verdict(game, { signal })) === 'winnable';
  const fromHere = isWinnable && lineOf(game, await solver.solve(game, { signal }));
  if (fromHere) return { kind: 'open', win: fromHere };

  const turningPoint = await solver.turningPoint(game, solution.verdict, { signal });
  if (turningPoint && turningPoint.index >= firstGame.moveCount) {
    const { index, move, better } = turningPoint;
    const before = gameAfter(game, index);
    const after = before.play(better);
    const line = lineOf(after, await solver.solve(after, { signal }));
    if (line) return { kind: 'mistake', win: { ...line, from: index }, before, move, better };
  }

  const lastChance = await lastChanceOf(solver, attempt, signal);
  if (typeof lastChance !== 'number') return { kind: 'unknown' };
  const before = gameAfter(game, lastChance);
  const win = before === firstGame ? fromDeal : lineOf(before, await solver.solve(before, { signal }));
  return win ? { kind: 'unclear', win, before } : { kind: 'unknown' };
}
