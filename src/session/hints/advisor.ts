import { rulesKey } from '../../core/engine.js';
import type { CardGame } from '../../core/game.js';
import type { Hint } from '../../core/solver.js';
import type { Variant } from '../../variant.js';
import type { Attempt } from '../attempt.js';
import { eventAbout } from '../events.js';
import type { Model } from '../model.js';
import { goalAdvice, lastChanceForGoal } from './goal-advice.js';
import { bestScoreOfDeal, lastChanceOf, solveDeal, whenFound, type LastChance } from './searching.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'session' | 'notifier'>;

/** The questions and answers about one position, under one value of `hints`. */
interface Inquiry {
  readonly attempt: Attempt;
  readonly game: CardGame;
  readonly hints: string;
  readonly searches: AbortController;
  pendingHint?: Promise<Hint | null>;
  hint?: Hint | null;
  noHint?: NoHint;
  wantsLastChance?: boolean;
  lastChance?: LastChance;
  wantsPar?: boolean;
  par?: number;
  /** The solver could not be loaded. The next request for a hint starts all the questions again. */
  hasFailed?: boolean;
  wantsBestScore?: boolean;
  bestScore?: number;
}

interface Advice {
  readonly hint: Hint | null;
  readonly noHint: NoHint;
}

/**
 * Why there is no hint. `stop` means that no move improves the score. In a challenge, `unreachable` means that the
 * goal is proved to be out of reach, and `noLine` that the search gave up.
 */
export type NoHint = 'none' | 'stop' | 'unreachable' | 'noLine';

async function adviceOn(
  variant: Variant,
  { attempt, game, hints }: Inquiry,
  signal: AbortSignal,
): Promise<Advice> {
  const mode = hints === 'fair' ? 'fair' : 'smart';
  if (attempt.challenge) {
    const { hint, verdict } = await goalAdvice(variant, game, attempt.challenge, { mode, signal });
    return { hint, noHint: verdict === 'unreachable' ? verdict : verdict === 'unknown' ? 'noLine' : 'none' };
  }
  const hint = await variant.hint(game, { mode, signal });
  const mayStop = !hint && mode === 'smart' && game.status !== 'won';
  const shouldStop = mayStop && (await variant.solver?.bestScore(game, { signal }))?.moves.length === 0;
  return { hint, noHint: shouldStop ? 'stop' : 'none' };
}

/** Asks the solver about the game on the table, and drops the questions when the game moves on. */
export class Advisor {
  readonly #deps: Dependencies;
  #inquiry: Inquiry | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** The hint that is shown. Null when none was found, and undefined when none was asked for. */
  get hint(): Hint | null | undefined {
    return this.#inquiry?.hint;
  }

  get noHint(): NoHint {
    return this.#inquiry?.noHint ?? 'none';
  }

  get lastChance(): LastChance | undefined {
    return this.#inquiry?.lastChance;
  }

  /** The length of the solver's win, once it is known. */
  get par(): number | undefined {
    return this.#inquiry?.par;
  }

  /** The best score that was found for the deal, once it is known. */
  get bestScore(): number | undefined {
    return this.#inquiry?.bestScore;
  }

  get isThinking(): boolean {
    return !!this.#inquiry?.pendingHint;
  }

  /** Resolves with null when there is no hint, or when the game moves on before the answer comes. */
  ask(): Promise<Hint | null> {
    if (this.#inquiry?.hasFailed) this.forget();
    const inquiry = this.#currentInquiry();
    if (inquiry.pendingHint) return inquiry.pendingHint;
    const answer = this.#findHint(inquiry);
    inquiry.pendingHint = answer;
    this.#deps.notifier.changed();
    return answer;
  }

  /** Shows the review's better move like a hint. The player has seen it already, so it is not counted. */
  showBetterMove(move: string): void {
    this.#currentInquiry().hint = { move, reason: 'better-move' };
    this.#deps.notifier.changed();
  }

  /** Searches for the point where the game was lost, once for each position. */
  findLastChance(): void {
    const inquiry = this.#currentInquiry();
    const { attempt, game, hint } = inquiry;
    const { variant } = this.#deps;
    const { solver } = variant;
    if (!(solver || attempt.challenge) || inquiry.wantsLastChance) return;
    inquiry.wantsLastChance = true;
    if (hint?.reason === 'unwinnable' && game.moveCount === attempt.setupMoves) {
      inquiry.lastChance = 'unwinnable';
      return;
    }
    void this.#search(
      (signal) =>
        attempt.challenge
          ? lastChanceForGoal(variant, attempt, signal)
          : lastChanceOf(solver!, attempt, signal),
      (lastChance) => (inquiry.lastChance = lastChance),
    );
  }

  findPar(): void {
    const inquiry = this.#currentInquiry();
    const { attempt } = inquiry;
    const { solver } = this.#deps.variant;
    if (!solver || inquiry.wantsPar) return;
    inquiry.wantsPar = true;
    void this.#search(
      (signal) => solveDeal(solver, attempt, signal),
      ({ verdict, moves }) => {
        if (verdict === 'winnable') inquiry.par = attempt.setupMoves + moves.length;
      },
    );
  }

  findBestScore(): void {
    const inquiry = this.#currentInquiry();
    const { attempt, game } = inquiry;
    const { solver, scoring } = this.#deps.variant;
    if (!solver || inquiry.wantsBestScore) return;
    inquiry.wantsBestScore = true;
    const kind = scoring.kindUnder(rulesKey(game.rules));
    void this.#search(
      (signal) => bestScoreOfDeal(solver, kind, attempt, signal),
      (score) => (inquiry.bestScore = score ?? undefined),
    );
  }

  forget(): void {
    this.#inquiry?.searches.abort();
    this.#inquiry = undefined;
  }

  /** Called at the end of every change. */
  update(): void {
    const { options, session } = this.#deps;
    const { attempt, game, hints } = this.#inquiry ?? {};
    if (attempt !== session.attempt || game !== session.game || hints !== options.current.hints)
      this.forget();
  }

  #currentInquiry(): Inquiry {
    const { options, session } = this.#deps;
    const attempt = session.requireAttempt();
    const { hints } = options.current;
    this.#inquiry ??= { attempt, game: attempt.game, hints, searches: new AbortController() };
    return this.#inquiry;
  }

  async #findHint(inquiry: Inquiry): Promise<Hint | null> {
    const { variant, session, notifier } = this.#deps;
    const { attempt } = inquiry;
    const advice = await this.#search(
      (signal) => adviceOn(variant, inquiry, signal),
      ({ hint, noHint }) => {
        if (hint && !inquiry.hint) session.countHint();
        inquiry.pendingHint = undefined;
        // Keep a copy, because the host page gets the answer too and may change it.
        inquiry.hint = hint && { ...hint };
        inquiry.noHint = noHint;
        if (hint) notifier.post(eventAbout(attempt, 'hint', { move: hint.move, reason: hint.reason }));
        // A player who gets no way forward is offered a way back.
        if (hint ? hint.reason === 'unwinnable' : !attempt.isWon) this.findLastChance();
      },
    );
    return advice?.hint ?? null;
  }

  #search<Answer>(
    search: (signal: AbortSignal) => Promise<Answer>,
    use: (answer: Answer) => void,
  ): Promise<Answer | null> {
    const { notifier } = this.#deps;
    return whenFound(
      this.#currentInquiry().searches.signal,
      search,
      (answer) => {
        use(answer);
        notifier.changed();
      },
      (error) => {
        Object.assign(this.#inquiry!, { pendingHint: undefined, hasFailed: true });
        notifier.fail(error);
      },
    );
  }
}
