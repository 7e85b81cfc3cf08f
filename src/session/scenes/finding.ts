import { gameAfter, playAll, type CardGame } from '../../core/game.js';
import type { Solver } from '../../core/solver.js';
import type { Attempt } from '../attempt.js';

/** A win by the solver, which leaves the player's game after `from` moves. */
export interface Line {
  readonly from: number;
  readonly end: CardGame;
}

/** What the solver makes of a game. */
export type Finding =
  | { readonly kind: 'hopeless' | 'unknown'; readonly win?: undefined }
  | { readonly kind: 'won'; readonly win: Line | undefined }
  /** `open` can still be won. `unclear` could be at first, and no one move is proved to have lost it. */
  | { readonly kind: 'open' | 'unclear'; readonly win: Line }
  /** `before` is the last position that could be won. */
  | {
      readonly kind: 'thrown';
      readonly win: Line;
      readonly before: CardGame;
      readonly move: string;
      readonly better: string;
    };

export async function findingOn(
  solver: Solver,
  { game, firstGame, isWon }: Attempt,
  signal: AbortSignal,
): Promise<Finding> {
  async function winFrom(start: CardGame, firstMoves: string[] = []) {
    const next = playAll(start, firstMoves);
    const { verdict, moves } = await solver.solve(next, { signal });
    return verdict === 'winnable' ? { from: start.moveCount, end: playAll(next, moves) } : verdict;
  }

  const fromDeal = await winFrom(firstGame);
  if (fromDeal === 'unwinnable') return { kind: 'hopeless' };
  if (isWon) return { kind: 'won', win: fromDeal === 'unknown' ? undefined : fromDeal };

  const fromHere = (await solver.verdict(game, { signal })) === 'winnable' && (await winFrom(game));
  if (typeof fromHere === 'object') return { kind: 'open', win: fromHere };

  const { turningPoint } = await solver.review(game, { signal });
  if (turningPoint && turningPoint.index >= firstGame.moveCount) {
    const { index, move, better } = turningPoint;
    const before = gameAfter(game, index);
    const win = await winFrom(before, [better]);
    if (typeof win === 'object') return { kind: 'thrown', win, before, move, better };
  }
  return fromDeal === 'unknown' ? { kind: 'unknown' } : { kind: 'unclear', win: fromDeal };
}
