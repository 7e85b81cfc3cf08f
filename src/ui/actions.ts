import type { ReactiveController, ReactiveElement } from 'lit';
import { KlondikeError } from '../core/errors.js';
import type { Translator } from '../locales/translator.js';
import { canReview, command, type Command } from '../session/commands.js';
import { detailOf } from '../session/events.js';
import type { Model } from '../session/model.js';
import type { ButtonName } from './chrome/buttons.js';
import type { EventQueue } from './controllers/event-queue.js';
import type { Notices } from './controllers/notices.js';
import type { DialogController } from './dialogs/controller.js';
import type { DialogName } from './dialogs/list.js';
import { fullscreenCommand } from './fullscreen.js';
import { windowOf } from './page.js';
import { asText, invitationTo, share, type Invitation } from './share.js';

interface Dependencies {
  readonly dialogs: DialogController;
  readonly notices: Notices;
  readonly events: EventQueue;
  readonly translator: () => Translator;
}

/** The commands of the built-in buttons. They are the session's commands, plus the commands that need the DOM. */
export class Actions implements ReactiveController {
  readonly buttons: Record<ButtonName, Command>;

  readonly #host: ReactiveElement;
  readonly #model: Model;
  readonly #deps: Dependencies;

  constructor(host: ReactiveElement, model: Model, deps: Dependencies) {
    const { variant, options, session, switcher, commands } = model;
    const opening = (name: DialogName) => command({ run: () => deps.dialogs.open(name) });
    this.#host = host;
    this.#model = model;
    this.#deps = deps;
    this.buttons = {
      ...commands,
      settings: opening('settings'),
      rules: opening('settings'),
      stats: opening('stats'),
      help: opening('help'),
      calendar: opening('calendar'),
      tutorial: command({
        isOffered: () => !!variant.course && !options.current.readonly,
        run() {
          options.noteTutorialOffer();
          deps.dialogs.open('tutorial');
        },
      }),
      review: command({ isEnabled: () => canReview(model), run: () => deps.dialogs.open('review') }),
      share: command({
        isEnabled: () => !!session.attempt && !switcher.isDeferred,
        run: () => void this.#share(invitationTo(deps.translator(), model)),
      }),
      challenge: command({
        // A reply to a friend may also tell of a loss.
        isOffered() {
          const { attempt } = session;
          return (
            !!attempt && !switcher.isDealing && (attempt.isWon || (!!attempt.rival && attempt.isDeadEnd))
          );
        },
        run: () => this.#shareMoves(),
      }),
      fullscreen: fullscreenCommand(host),
    };
    host.addController(this);
  }

  /** The text that is shared after a win names the par, so the par is found before the player presses Share. */
  hostUpdated(): void {
    const { options, session, advisor, commands } = this.#model;
    const { attempt } = session;
    const isShared = options.offers('share') || options.offers('challenge');
    const mayShareWin = this.#host.isConnected && attempt?.isWon && !attempt.challenge && isShared;
    if (mayShareWin && commands.hint.isOffered()) advisor.findPar();
  }

  /**
   * Returns the click handler for a command that switches games, if the command is offered. The handler closes any
   * open panel first.
   */
  ifOffered({ isOffered, run }: Command): (() => void) | undefined {
    if (!isOffered()) return undefined;
    return () => {
      this.#deps.dialogs.closePanel();
      run();
    };
  }

  #shareMoves(): void {
    const { notices, translator } = this.#deps;
    try {
      void this.#share(invitationTo(translator(), this.#model, { withMoves: true }));
    } catch (error) {
      if (!(error instanceof KlondikeError) || error.code !== 'too-large') throw error;
      notices.show('share.tooLong');
    }
  }

  async #share(proposed: Invitation): Promise<void> {
    const { dialogs, notices, events } = this.#deps;
    const detail = detailOf(this.#model.session.requireAttempt());
    const invitation = events.askToShare(detail, proposed);
    if (!invitation) return;
    const outcome = await share(windowOf(this.#host), invitation);
    if (outcome === 'copied') notices.show('share.copied');
    if (outcome === 'refused') dialogs.open('share', asText(invitation));
  }
}
