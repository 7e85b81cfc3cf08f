import type { ReactiveElement } from 'lit';
import type { Translator } from '../locales/translator.js';
import { command, newGameAt, type Command } from '../session/commands.js';
import { detailOf } from '../session/events.js';
import type { Model } from '../session/model.js';
import type { Scene } from '../session/scenes/scenes.js';
import type { ButtonName } from './chrome/buttons.js';
import type { DifficultyChoice } from './chrome/difficulty-picker.js';
import type { EventQueue } from './controllers/event-queue.js';
import type { Notices } from './controllers/notices.js';
import type { DialogController, Panel } from './dialogs/controller.js';
import { fullscreenCommand } from './fullscreen.js';
import { windowOf } from './page.js';
import { asText, invitationTo, share } from './share.js';

interface Dependencies {
  readonly dialogs: DialogController;
  readonly notices: Notices;
  readonly events: EventQueue;
  readonly translator: () => Translator;
}

/** The commands of the built-in buttons. They are the session's commands, plus the commands that need the DOM. */
export class Actions {
  readonly buttons: Record<ButtonName, Command>;

  readonly #host: ReactiveElement;
  readonly #model: Model;
  readonly #deps: Dependencies;

  constructor(host: ReactiveElement, model: Model, deps: Dependencies) {
    const { variant, options, session, switcher, commands } = model;
    const opening = (panel: Panel) => command({ run: () => this.open(panel) });
    this.#host = host;
    this.#model = model;
    this.#deps = deps;
    this.buttons = {
      ...commands,
      new: command({
        ...commands.new,
        run() {
          deps.notices.expectNewGame();
          commands.new.run();
        },
      }),
      settings: opening('settings'),
      rules: opening('settings'),
      stats: opening('stats'),
      help: opening('help'),
      calendar: opening('calendar'),
      tutorial: command({
        isOffered: () => !!variant.course && !options.current.readonly,
        run: () => this.open('tutorial'),
      }),
      share: command({
        isEnabled: () => !!session.attempt && !switcher.isDeferred,
        run: () => void this.#share(),
      }),
      fullscreen: fullscreenCommand(host),
    };
  }

  /** Undefined when the player may not choose the difficulty. */
  get difficultyChoice(): DifficultyChoice | undefined {
    const model = this.#model;
    const { options, commands } = model;
    const { dialogs, notices } = this.#deps;
    if (!options.mayChoose('difficulty') || !commands.new.isEnabled()) return undefined;
    return {
      chosen: options.current.difficulty,
      deal(difficulty) {
        dialogs.closePanel();
        notices.expectNewGame();
        newGameAt(model, difficulty);
      },
    };
  }

  open(name: Panel | Scene['kind']): void {
    const { scenes } = this.#model;
    const { dialogs } = this.#deps;
    if (name !== 'review' && name !== 'tutorial') return dialogs.open(name);
    dialogs.closePanel();
    if (name === 'review') scenes.openReview();
    else scenes.openTutorial();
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

  async #share(): Promise<void> {
    const { dialogs, notices, events, translator } = this.#deps;
    const detail = detailOf(this.#model.session.requireAttempt());
    const invitation = events.askToShare(detail, invitationTo(translator(), this.#model));
    if (!invitation) return;
    const outcome = await share(windowOf(this.#host), invitation);
    if (outcome === 'copied') notices.show('share.copied');
    if (outcome !== 'refused') return;
    dialogs.open('share');
    dialogs.setPanelState({ kind: 'invitation', text: asText(invitation) });
  }
}
