import type { CardGame } from '../../core/game.js';
import type { Hint, Solver } from '../../core/solver.js';
import { changesGame, eventAbout, type GameEvent, type Notifier } from '../events.js';
import type { Options } from '../options.js';
import type { Attempt } from '../attempt.js';
import { whenFound } from './searching.js';
import type { Session } from '../session.js';

interface Dependencies {
  readonly solver: Solver;
  readonly options: Options;
  readonly session: Session;
  readonly notifier: Notifier;
}

/** How many moves to keep for a position proved winnable, or else what is known of the deal. */
export type LastChance = number | 'unwinnable' | 'unknown';

async function lastChanceOf(
  solver: Solver,
  { game, firstGame }: Attempt,
  signal: AbortSignal,
): Promise<LastChance> {
  const kept = await solver.lastWinnable(game, { signal });
  if (kept !== null && kept >= firstGame.moveCount) return kept;
  const { verdict } = await solver.solve(firstGame, { signal });
  return verdict === 'winnable' ? firstGame.moveCount : verdict;
}

/** All that has been asked about one position, under one value of `hints`. */
interface Inquiry {
  readonly hints: string;
  readonly searches: AbortController;
  pendingHint?: Promise<Hint | null>;
  hint?: Hint | null;
  isLastChanceSought?: boolean;
  lastChance?: LastChance;
  isParSought?: boolean;
  par?: number;
}

/** Asks the solver about the game on the table, and drops the question when the game moves on. */
export class Advisor {
  readonly #deps: Dependencies;
  #inquiry: Inquiry | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** The hint on show. Null when none was found. */
  get hint(): Hint | null | undefined {
    return this.#inquiry?.hint;
  }

  get lastChance(): LastChance | undefined {
    return this.#inquiry?.lastChance;
  }

  /** The length of the solver's win, once it is known. */
  get par(): number | undefined {
    return this.#inquiry?.par;
  }

  get isThinking(): boolean {
    return !!this.#inquiry?.pendingHint;
  }

  /** Null also when the game moved on before the answer came. */
  ask(): Promise<Hint | null> {
    const { session, notifier } = this.#deps;
    const attempt = session.requireAttempt();
    const inquiry = this.#currentInquiry();
    if (inquiry.pendingHint) return inquiry.pendingHint;
    const answer = this.#findHint(attempt.game, inquiry);
    inquiry.pendingHint = answer;
    notifier.changed();
    return answer;
  }

  /** Looks for where the game was lost, once for each position. */
  findLastChance(): void {
    const { solver, session } = this.#deps;
    const inquiry = this.#currentInquiry();
    if (inquiry.isLastChanceSought) return;
    inquiry.isLastChanceSought = true;
    const { game, setupMoves } = session.requireAttempt();
    if (inquiry.hint?.reason === 'unwinnable' && game.moveCount === setupMoves) {
      inquiry.lastChance = 'unwinnable';
      return;
    }
    void this.#search(
      inquiry,
      (signal) => lastChanceOf(solver, session.requireAttempt(), signal),
      (lastChance) => {
        inquiry.lastChance = lastChance;
      },
    );
  }

  findPar(): void {
    const { solver, session } = this.#deps;
    const inquiry = this.#currentInquiry();
    if (inquiry.isParSought) return;
    inquiry.isParSought = true;
    const { firstGame } = session.requireAttempt();
    void this.#search(
      inquiry,
      (signal) => solver.solve(firstGame, { signal }),
      ({ verdict, moves }) => {
        if (verdict === 'winnable') inquiry.par = firstGame.moveCount + moves.length;
      },
    );
  }

  forget(): void {
    this.#inquiry?.searches.abort();
    this.#inquiry = undefined;
  }

  handle({ name }: GameEvent): void {
    if (changesGame(name)) this.forget();
  }

  /** An answer does not outlast the kind of hints that it was given under. */
  followOptions(): void {
    const { options } = this.#deps;
    if (this.#inquiry?.hints !== options.current.hints) this.forget();
  }

  #currentInquiry(): Inquiry {
    const { options } = this.#deps;
    this.#inquiry ??= { hints: options.current.hints, searches: new AbortController() };
    return this.#inquiry;
  }

  #findHint(game: CardGame, inquiry: Inquiry): Promise<Hint | null> {
    const { solver, session, notifier } = this.#deps;
    const mode = inquiry.hints === 'fair' ? 'fair' : 'smart';
    return this.#search(
      inquiry,
      (signal) => solver.hint(game, { mode, signal }),
      (found) => {
        if (found && !inquiry.hint) session.countHint();
        inquiry.pendingHint = undefined;
        // A copy, since the page gets the answer too.
        inquiry.hint = found && { ...found };
        if (found)
          notifier.post(
            eventAbout(session.requireAttempt(), 'hint', { move: found.move, reason: found.reason }),
          );
        if (found?.reason === 'unwinnable' || game.status === 'lost') this.findLastChance();
      },
    );
  }

  #search<Answer>(
    { searches: { signal } }: Inquiry,
    start: (signal: AbortSignal) => Promise<Answer>,
    take: (answer: Answer) => void,
  ): Promise<Answer | null> {
    const { notifier } = this.#deps;
    return whenFound(signal, start, (answer) => {
      take(answer);
      notifier.changed();
    });
  }
}
