import { rulesKey } from '../../core/engine.js';
import type { CardGame } from '../../core/game.js';
import type { Solver } from '../../core/solver.js';
import type { ScoreKind } from '../../variant.js';
import type { Attempt } from '../attempt.js';
import { bestScoreOfDeal, whenFound } from '../hints/searching.js';
import type { Model } from '../model.js';
import { findingOn, type Finding } from './finding.js';
import { Playback, type PlaybackDependencies } from './playback.js';

interface Dependencies extends PlaybackDependencies {
  /** Undefined when the player may only replay their own moves. */
  readonly solver: Solver | undefined;
  readonly scoreKind: ScoreKind;
  /** Called when the player is shown how to win. */
  readonly noteHelp: () => void;
}

const PACE = 2;

/** A replay of an attempt, and of the solver's win. It does not change the attempt. */
export class Review {
  readonly kind = 'review';

  readonly #deps: Dependencies;
  readonly #search = new AbortController();
  readonly #own: Playback;
  #solverWin: Playback | undefined;
  #finding: Finding | 'pending' | undefined;
  #bestScore: number | undefined;

  constructor(deps: Dependencies, attempt: Attempt) {
    const { solver, scoreKind, changed } = deps;
    const { game, setupMoves } = attempt;
    this.#deps = deps;
    this.#own = this.#playbackOf(game, setupMoves, game.moveCount);
    if (!solver) return;
    this.#finding = 'pending';
    void whenFound(
      this.#search.signal,
      async (signal) => ({
        finding: await findingOn(solver, attempt, signal),
        bestScore: await bestScoreOfDeal(solver, scoreKind, attempt, signal),
      }),
      ({ finding, bestScore }) => {
        this.#finding = finding;
        this.#bestScore = bestScore ?? undefined;
        changed();
      },
      (error) => {
        this.#finding = undefined;
        deps.fail(error);
      },
    );
  }

  /** Undefined when the solver is not asked. */
  get finding(): Finding | 'pending' | undefined {
    return this.#finding;
  }

  /** The best score that was found for the deal, if the rules have a score to play for. */
  get bestScore(): number | undefined {
    return this.#bestScore;
  }

  get playback(): Playback {
    return this.#solverWin ?? this.#own;
  }

  get game(): CardGame {
    return this.playback.game;
  }

  get isShowingWin(): boolean {
    return !!this.#solverWin;
  }

  get hasWin(): boolean {
    return !!this.#found?.win;
  }

  /** The move count of the last position known to be winnable. Undefined while the solver's win is shown. */
  get turningPoint(): number | undefined {
    const found = this.#found;
    return found && 'before' in found && !this.#solverWin ? found.before.moveCount : undefined;
  }

  get isAtTurningPoint(): boolean {
    return this.#own.at === this.turningPoint;
  }

  /** The move to highlight: at the turning point, the better move. */
  get highlightedMove(): string | undefined {
    const found = this.#found;
    return found?.kind === 'mistake' && this.isAtTurningPoint ? found.better : undefined;
  }

  goToTurningPoint(): void {
    this.#own.goTo(this.turningPoint ?? this.#own.at);
  }

  showWin(): void {
    const win = this.#found?.win;
    if (!win) return;
    this.playback.stop();
    this.#solverWin = this.#playbackOf(win.end, win.from, win.from);
    this.#deps.noteHelp();
    this.#solverWin.play();
  }

  showOwnGame(): void {
    this.#solverWin?.stop();
    this.#solverWin = undefined;
    this.#deps.changed();
  }

  stop(): void {
    this.#search.abort();
    this.playback.stop();
  }

  get #found(): Finding | undefined {
    return this.#finding === 'pending' ? undefined : this.#finding;
  }

  #playbackOf(end: CardGame, first: number, at: number): Playback {
    return new Playback(this.#deps, end, { first, at, pace: PACE });
  }
}

/** Shows the review of the current attempt. Returns undefined when nothing has been dealt. */
export function openReview({ variant, options, session, scenes }: Model): Review | undefined {
  const { attempt } = session;
  if (!attempt) return undefined;
  if (session.isPaused) session.setPaused(false);
  const { hints } = options.current;
  const isOver = attempt.status !== 'playing';
  // To say whether a game can still be won, the solver has to look at the hidden cards.
  const mayPeek = hints === 'smart' || (hints === 'fair' && isOver);
  // The review's findings are about winning the whole game, which a challenge does not ask for.
  const mayAsk = mayPeek && !attempt.challenge;
  function noteHelp() {
    session.noteWinSeen();
    session.holdClock(scenes, true);
  }
  const scoreKind = variant.scoring.kindUnder(rulesKey(attempt.game.rules));
  const review = new Review(
    { ...scenes.playback, solver: mayAsk ? variant.solver : undefined, scoreKind, noteHelp },
    attempt,
  );
  scenes.open(review, {
    // In an unfinished game, a stopped clock would give the player free time to think.
    holdsClock: isOver,
    isOutdated: () => session.attempt !== attempt || session.isPaused || options.current.hints !== hints,
  });
  return review;
}
