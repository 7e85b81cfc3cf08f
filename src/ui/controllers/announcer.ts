import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { CardGame } from '../../core/game.js';
import type { Translator } from '../../locales/translator.js';
import type { LastChance } from '../../session/hints/searching.js';
import type { GameEvent } from '../../session/events.js';
import type { Model } from '../../session/model.js';
import type { Warning } from '../../session/hints/stuck-watch.js';
import { outcomeKey, sayGoal, sayProgress, sayRival, sayStanding } from '../../table/challenge-speech.js';
import {
  sayAutomatic,
  sayBests,
  sayBestScore,
  sayHint,
  sayLastChance,
  sayUndo,
  sayVerdict,
  spoken,
} from '../../table/speech.js';
import { div } from '../board/nodes.js';

interface Dependencies extends Pick<
  Model,
  'variant' | 'session' | 'statistics' | 'advisor' | 'stuckWatch' | 'autoplay'
> {
  readonly translator: () => Translator;
}

/**
 * Owns the live region for screen readers. A player's action replaces the text, and the results of that action are
 * appended.
 */
export class Announcer implements ReactiveController {
  readonly node = div({ class: 'unseen', 'aria-live': 'polite' });

  readonly #deps: Dependencies;
  /** The game after each automatic move that has not been announced yet. */
  #automatic: CardGame[] = [];
  /** The state at the last render. */
  #last: { isThinking: boolean; lastChance: LastChance | undefined; pausedGame: CardGame | null } | undefined;
  #justEnded: CardGame | undefined;
  #warning: Warning | undefined;
  #par: number | undefined;
  #bestScore: number | undefined;
  /** Texts that are announced together share this node, because Chromium reports separate nodes in any order. */
  #currentMessage: HTMLElement | undefined;

  constructor(host: ReactiveControllerHost, deps: Dependencies) {
    this.#deps = deps;
    host.addController(this);
  }

  /** Replaces the announcement. It uses a new node, so that a screen reader also speaks a repeated text. */
  say(text: string): void {
    if (!this.#currentMessage) this.node.replaceChildren();
    this.add(text);
  }

  handle({ name, detail }: GameEvent): void {
    const { variant, session, translator } = this.#deps;
    const { speech } = variant;
    const attempt = session.attempt!;
    const game = session.game!;
    const t = translator();
    const progress = (before?: CardGame) => sayProgress(t, variant, attempt, before);
    if (['start', 'undo', 'redo'].includes(name)) this.#automatic = [];
    if (name === 'move' && detail.auto) this.#automatic.push(game);
    else if (name === 'move') this.say(spoken(speech.lastMove(t, game), progress(game.undo())));
    else if (name === 'undo') this.say(spoken(sayUndo(t, variant, game, detail.moves), progress()));
    else if (name === 'redo')
      this.say(spoken(t('say.redone', { count: detail.moves.length }), speech.lastMove(t, game), progress()));
    else if (name === 'start') {
      const { difficulty } = attempt;
      this.say(
        spoken(
          t(['resume', 'load', 'undo'].includes(detail.reason) ? 'say.resumed' : 'say.dealt'),
          difficulty && `${t('difficulty')}: ${t(`difficulty.${difficulty}`)}.`,
          sayGoal(t, variant, attempt),
          attempt.isBegun && progress(),
          sayRival(t, variant, attempt),
          speech.opening?.(t, game),
        ),
      );
    } else if (['win', 'lose', 'goal'].includes(name)) this.#addOutcome();
  }

  /** Announces changes that have no event: the end of automatic moves, the end of a pause, and the solver's answers. */
  hostUpdated(): void {
    const { variant, session, advisor, autoplay, translator } = this.#deps;
    const { hint, lastChance, isThinking } = advisor;
    const { game, isPaused } = session;
    const last = this.#last;
    const t = translator();
    this.#last = { isThinking, lastChance, pausedGame: isPaused ? game : null };
    if (!autoplay.isRunning) this.#addAutomaticMoves();
    if (!game) return;
    this.#addFindings(game);
    if (!isPaused && last?.pausedGame === game) this.say(t('say.resumed'));
    const isNewHint = last?.isThinking && !isThinking && hint !== undefined;
    if (isNewHint) this.say(sayHint(t, variant, game, advisor));
    if (lastChance === undefined || (lastChance === last?.lastChance && !isNewHint)) return;
    if (session.attempt?.challenge) {
      if (typeof lastChance === 'number')
        this.add(t('goal.lastChance', { count: game.moveCount - lastChance }));
      return;
    }
    const isUnwinnable = hint?.reason === 'unwinnable';
    if (isUnwinnable) this.add(sayVerdict(t, lastChance));
    if (!isUnwinnable || lastChance !== 'unwinnable') this.add(sayLastChance(t, game, lastChance));
  }

  #addFindings(game: CardGame): void {
    const { variant, advisor, stuckWatch, translator } = this.#deps;
    const { par, bestScore } = advisor;
    const { warning } = stuckWatch;
    if (warning && warning !== this.#warning) this.add(translator()(`hint.${warning}`));
    if (par !== undefined && par !== this.#par) this.add(translator()('par.is', { count: par }));
    if (bestScore !== undefined && bestScore !== this.#bestScore)
      this.add(sayBestScore(translator(), variant, game, bestScore));
    this.#warning = warning;
    this.#par = par;
    this.#bestScore = bestScore;
  }

  #addAutomaticMoves(): void {
    const { variant, session, translator } = this.#deps;
    const games = this.#automatic.splice(0);
    if (!games.length) return;
    const t = translator();
    const progress = session.attempt && sayProgress(t, variant, session.attempt, games[0].undo());
    this.add(spoken(sayAutomatic(t, variant, games), progress));
  }

  /** One move can end a challenge with two events, such as `goal` and `win`. The outcome is announced once. */
  #addOutcome(): void {
    const { variant, session, translator } = this.#deps;
    const attempt = session.requireAttempt();
    if (attempt.game === this.#justEnded) return;
    this.#justEnded = attempt.game;
    queueMicrotask(() => (this.#justEnded = undefined));
    this.#addAutomaticMoves();
    this.add(spoken(translator()(outcomeKey(attempt)), sayStanding(translator(), variant, attempt)));
    if (attempt.isWon) this.#addBests();
  }

  #addBests(): void {
    const { session, statistics, translator } = this.#deps;
    const comparison = statistics.comparisonOf(session.requireAttempt());
    const { feats } = sayBests(translator(), comparison, statistics.isMoneyUnder(session.rules));
    if (session.requireAttempt().isCleanWin) this.add(`${translator()('win.clean')}.`);
    for (const feat of feats) this.add(`${feat}.`);
  }

  /** Appends to the announcement. */
  add(text: string): void {
    this.#currentMessage ??= this.node.appendChild(div());
    this.#currentMessage.textContent += `${text} `;
    queueMicrotask(() => {
      this.#currentMessage = undefined;
    });
  }
}
