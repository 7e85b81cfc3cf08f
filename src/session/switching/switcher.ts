import { KlondikeError } from '../../core/errors.js';
import type { CardGame } from '../../core/game.js';
import { isLoadFailure } from '../../core/on-demand.js';
import { Attempt } from '../attempt.js';
import { detailOf, type StartRequest } from '../events.js';
import type { Host } from '../host.js';
import type { Model } from '../model.js';
import {
  chooseGame,
  chooseSlot,
  replacesHiddenGame,
  type Destination,
  type Intent,
  type Situation,
} from './choose-game.js';
import { dealGame } from './deal-game.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'store' | 'session' | 'notifier'> &
  Pick<Host, 'asksToStart'>;

/** What a switch is waiting for. */
type Wait =
  | { readonly for: 'search'; readonly search: Promise<unknown>; readonly isForChallenge: boolean }
  /** The question is dropped if `game` is no longer on the table. */
  | { readonly for: 'player'; readonly game: CardGame | null; readonly agree: () => void }
  | { readonly for: 'page' }
  /** The element was removed from the page during a search. */
  | { readonly for: 'reconnection' };

interface Pending {
  readonly intent: Intent;
  readonly controller: AbortController;
  wait?: Wait;
}

const isByPlayer = (intent: Intent): boolean =>
  intent.type === 'restart'
    ? intent.isByPlayer
    : !['attributes', 'midnight', 'newGame', 'load'].includes(intent.type);

/** The detail of `beforestart`. Undefined for the intents that the host page is not asked about. */
function startRequestOf(intent: Intent, dealt: Attempt | undefined): StartRequest | undefined {
  switch (intent.type) {
    case 'new':
    case 'difficulty':
      return dealt?.day ? { reason: 'daily', day: dealt.day } : { reason: 'new' };
    case 'link':
      return { reason: 'new' };
    case 'day':
      return { reason: 'daily', day: intent.day };
    case 'restart':
      return intent.isByPlayer ? { reason: 'restart' } : undefined;
    default:
      return undefined;
  }
}

/** Puts another game on the table. It is the only owner of the fact that another game is pending. */
export class GameSwitcher {
  readonly #deps: Dependencies;
  #pending: Pending | undefined;
  #isDeferred = false;
  #failure:
    { readonly message: string; readonly game: CardGame | null; readonly retry?: () => void } | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** The host page has set `defer`, so the table is empty. */
  get isDeferred(): boolean {
    return this.#isDeferred;
  }

  /** The host page holds the game back, with `defer` or `waitUntil`. The player cannot ask for another. */
  get isHeld(): boolean {
    return this.#isDeferred || this.#pending?.wait?.for === 'page';
  }

  /** The search for a winnable deal or a challenge, while it runs. It never rejects. */
  get search(): Promise<unknown> | undefined {
    const wait = this.#pending?.wait;
    return wait?.for === 'search' ? wait.search : undefined;
  }

  get isSeekingChallenge(): boolean {
    const wait = this.#pending?.wait;
    return wait?.for === 'search' && wait.isForChallenge;
  }

  /** The player is being asked whether to replace a game that is out of sight. */
  get isAsking(): boolean {
    return this.#pending?.wait?.for === 'player';
  }

  /** Another game is on its way, so the cards on the table cannot be played. */
  get isDealing(): boolean {
    return this.#isDeferred || (!!this.#pending && !this.isAsking);
  }

  /** Why nothing could be dealt, to show on the table. */
  get error(): string | null {
    return this.#failure?.message ?? null;
  }

  /** Asks for the same game again. It is set when the error is that the solver could not be loaded. */
  get retry(): (() => void) | undefined {
    return this.#failure?.retry;
  }

  /**
   * Chooses a game, deals it, asks the player and the host page, and opens it. A step that has nothing to
   * wait for runs at once. A newer intent aborts an older one, whose promise then resolves. Only `newGame`
   * rejects: any other failure is shown on the table.
   */
  async switchTo(given: Intent): Promise<void> {
    const { session, notifier } = this.#deps;
    if (this.isHeld && isByPlayer(given)) return;
    // A rule that changes during a search applies to the game that is on its way.
    const intent = given.type === 'rules' && this.search ? this.#pending!.intent : given;
    const choice = chooseGame(intent, this.#situation());
    // Picking the day that is already on the table still cancels a game that is on its way.
    if (choice.type === 'stay' && intent.type !== 'day') return;
    // Restarting the outgoing game must not stop the search for its successor.
    if (choice.type === 'restart' && this.search) return this.#open(intent, choice);

    this.cancel();
    if (choice.type === 'stay') return notifier.changed();
    const controller = new AbortController();
    const { signal } = controller;
    this.#pending = { intent, controller };
    try {
      let dealt: Attempt | undefined;
      if (choice.type === 'deal') {
        const dealing = dealGame(this.#deps, choice.request, signal);
        if (!(dealing instanceof Attempt)) {
          const isForChallenge = !!choice.request.findsChallenge;
          this.#waitFor({ for: 'search', search: dealing.catch(() => {}), isForChallenge });
        }
        dealt = dealing instanceof Attempt ? dealing : await dealing;
        if (signal.aborted) return;
      }

      if (intent.type === 'new' && replacesHiddenGame(dealt!, this.#situation())) {
        await new Promise<void>((agree) => {
          signal.addEventListener('abort', () => agree());
          this.#waitFor({ for: 'player', game: session.game, agree });
        });
        if (signal.aborted) return;
      }

      const request = startRequestOf(intent, dealt);
      const promises = request ? this.#askPage(request) : [];
      if (promises.length) await Promise.allSettled(promises);
      // This can send `win`, whose listener may start a game of its own.
      if (!signal.aborted) session.finishAtOnce();
      if (signal.aborted) return;

      this.#pending = undefined;
      await this.#open(
        intent,
        choice.type === 'deal' ? chooseSlot(choice, dealt!, this.#situation()) : choice,
      );
    } catch (error) {
      if (!signal.aborted) this.#fail(intent, error);
    }
  }

  /** Answers the question. `resume` goes to the game that the new one would have replaced. */
  answer(answer: 'replace' | 'resume' | 'stay'): void {
    const { options, notifier } = this.#deps;
    const wait = this.#pending?.wait;
    if (wait?.for !== 'player') return;
    if (answer === 'replace') return wait.agree();
    this.cancel();
    if (answer === 'resume') void this.switchTo({ type: 'slot', slotId: options.ownSlotId });
    notifier.changed();
  }

  setDeferred(isDeferred: boolean): void {
    this.#isDeferred = isDeferred;
    if (isDeferred && this.#pending && isByPlayer(this.#pending.intent)) this.cancel();
  }

  cancel(): void {
    this.#pending?.controller.abort();
    this.#pending = undefined;
    this.#failure = undefined;
  }

  /** Stops a search while the element is off the page. `wake` starts it again. */
  sleep(): void {
    if (!this.search) return;
    this.#pending!.controller.abort();
    this.#pending!.wait = { for: 'reconnection' };
  }

  wake(): void {
    if (this.#pending?.wait?.for === 'reconnection') void this.switchTo(this.#pending.intent);
  }

  /** Data has been imported, and may hold the game that the search for the first deal is looking for. */
  chooseAgain(): void {
    if (this.search && this.#pending!.intent.type === 'attributes') void this.switchTo(this.#pending!.intent);
  }

  /** Called at the end of every change. An error and a question last only until the game moves on. */
  update(): void {
    const { session } = this.#deps;
    const wait = this.#pending?.wait;
    if (wait?.for === 'player' && wait.game !== session.game) this.cancel();
    if (this.#failure?.game !== session.game) this.#failure = undefined;
    session.holdClock(this, this.isHeld);
  }

  #situation(): Situation {
    const { options, store, session } = this.#deps;
    const { attempt, slotId } = session;
    return { options, slots: store.slots.readAll(), attempt, slotId, remembers: store.remembers };
  }

  #waitFor(wait: Wait): void {
    this.#pending!.wait = wait;
    this.#deps.notifier.changed();
  }

  /** Sends `beforestart`, and returns the promises that its listeners want the game to wait for. */
  #askPage(request: StartRequest): readonly unknown[] {
    const { session, notifier, asksToStart } = this.#deps;
    const pending = this.#pending!;
    pending.wait = { for: 'page' };
    const promises = asksToStart({ ...(session.attempt && detailOf(session.attempt)), ...request });
    // A listener may have started a game of its own.
    if (this.#pending !== pending) return [];
    if (!promises) this.cancel();
    if (!promises || promises.length) notifier.changed();
    return promises || [];
  }

  async #open(intent: Intent, destination: Destination): Promise<void> {
    const { session, notifier } = this.#deps;
    switch (destination.type) {
      case 'start':
        return session.start(destination.slotId, destination.attempt, destination.reason);
      case 'restart':
        // While the host page was asked, another tab or device may have put its own game on the table.
        if (session.attempt?.id === destination.attemptId) return session.restart();
        break;
      case 'resume':
        if (session.resume(destination.slot)) return;
        // The slot was damaged and has been set aside, so the next choice will be another one.
        await this.switchTo(intent.type === 'attributes' ? { ...intent, bookmark: undefined } : intent);
        break;
      case 'missing':
        if (intent.type === 'day') intent.onMissing?.();
    }
    notifier.changed();
  }

  #fail(intent: Intent, error: unknown): void {
    const { session, notifier } = this.#deps;
    const isThrown = !(error instanceof KlondikeError) || intent.type === 'newGame';
    this.cancel();
    if (error instanceof KlondikeError && (!isThrown || isLoadFailure(error))) {
      // If the retry fails too, that is shown here again, and nobody is waiting for its promise.
      const retry =
        error.code === 'load-failed' ? () => void this.switchTo(intent).catch(() => {}) : undefined;
      this.#failure = { message: error.message, game: session.game, retry };
      notifier.report(error.code, error.message);
    }
    notifier.changed();
    if (isThrown) throw error;
  }
}
