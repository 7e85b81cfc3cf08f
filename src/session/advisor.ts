import { hint, lastWinnable, solve, type Hint } from '../games/klondike/solver/index.js';
import type { Round } from './round.js';
import type { Session } from './session.js';

/** How many moves to keep for a position proved winnable, or else what is known of the deal. */
export type Review = number | 'unwinnable' | 'unknown';

async function reviewOf({ game, firstGame }: Round, signal: AbortSignal): Promise<Review> {
  const kept = await lastWinnable(game, { signal });
  if (kept !== null && kept >= firstGame.moveCount) return kept;
  const { verdict } = await solve(firstGame, { signal });
  return verdict === 'winnable' ? firstGame.moveCount : verdict;
}

/** Asks the solver about the game on the table, and drops the question when the game moves on. */
export class Advisor {
  /** The hint on show. Null when none was found. */
  hint: Hint | null | undefined;
  review: Review | undefined;
  isThinking = false;

  readonly #session: Session;
  #searches: AbortController | undefined;
  #asked: Promise<Hint | null> | undefined;
  #isReviewing = false;

  constructor(session: Session) {
    this.#session = session;
  }

  forget(): void {
    this.#searches?.abort();
    this.#searches = this.#asked = this.hint = this.review = undefined;
    this.isThinking = this.#isReviewing = false;
  }

  /** Null also when the game moved on before the answer came. */
  ask(round: Round): Promise<Hint | null> {
    if (this.isThinking) return this.#asked!;
    this.isThinking = true;
    const asked = (this.#asked = this.#findHint(round));
    this.#session.commit();
    return asked;
  }

  /** Looks for where the game was lost, once for each position. */
  startReview(round: Round): void {
    if (this.#isReviewing) return;
    this.#isReviewing = true;
    void this.#search(
      (signal) => reviewOf(round, signal),
      (review) => (this.review = review),
    );
  }

  #findHint(round: Round): Promise<Hint | null> {
    const session = this.#session;
    const mode = session.config.hints === 'fair' ? 'fair' : 'smart';
    return this.#search(
      (signal) => hint(round.game, { mode, signal }),
      (found) => {
        const isRepeat = !!this.hint;
        this.isThinking = false;
        this.hint = found && { ...found };
        if (found) session.noteHint(found, isRepeat);
        if (found?.reason === 'unwinnable' || round.game.status === 'lost') this.startReview(round);
      },
    );
  }

  async #search<Answer>(
    start: (signal: AbortSignal) => Promise<Answer>,
    take: (answer: Answer) => void,
  ): Promise<Answer | null> {
    const { signal } = (this.#searches ??= new AbortController());
    try {
      const answer = await start(signal);
      if (signal.aborted) return null;
      take(answer);
      this.#session.commit();
      return answer;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }
}
