import type { ReactiveElement, TemplateResult } from 'lit';
import { command, type Command } from '../session/commands.js';
import type { GameEvent } from '../session/events.js';
import type { Model } from '../session/model.js';
import { BoardController } from './board/controller.js';
import type { ButtonName } from './chrome/buttons.js';
import { buttonsOnOffer, dealNameOf, messageOf, readoutsOf, type Common } from './chrome/contents.js';
import { frame } from './chrome/frame.js';
import { header } from './chrome/header.js';
import { message } from './chrome/message.js';
import { toolbar } from './chrome/toolbar.js';
import { Announcer } from './controllers/announcer.js';
import { ColorSchemeController } from './controllers/color-scheme.js';
import { onKey } from './controllers/keyboard.js';
import { LanguageController } from './controllers/language.js';
import { Notices } from './controllers/notices.js';
import { SecondClickGuard } from './controllers/second-click.js';
import { SoundController } from './controllers/sounds.js';
import { openDialog } from './dialogs/contents.js';
import { DialogController, type Panel } from './dialogs/controller.js';
import { invitationTo, share } from './share.js';

/** All that is seen and heard: it makes the controllers, passes events on to them, and renders. */
export class View {
  readonly #model: Model;
  readonly #language: LanguageController;
  readonly #colorScheme: ColorSchemeController;
  readonly #sounds: SoundController;
  readonly #board: BoardController;
  readonly #dialogs: DialogController;
  readonly #announcer: Announcer;
  readonly #notices: Notices;
  readonly #secondClicks = new SecondClickGuard();
  readonly #buttonCommands: Record<ButtonName, Command>;
  readonly #translator = () => this.#language.t;
  readonly #say = (text: string) => this.#announcer.say(text);
  #hasStarted: boolean;

  constructor(host: ReactiveElement, model: Model) {
    const { variant, options, session, store } = model;
    const translator = this.#translator;
    this.#model = model;
    this.#hasStarted = !!session.round;
    this.#language = new LanguageController(host, variant.texts);
    this.#colorScheme = new ColorSchemeController(host);
    this.#sounds = new SoundController(host, () => options.current.sound);
    this.#notices = new Notices(host, {
      say: (notice) => this.#say(translator()(notice)),
      isUnsaved: () => store.isFailing && options.current.ui.length > 0,
    });
    // After a render these act in this order: the cards are drawn, the focus is placed, the rest is said.
    this.#board = new BoardController(host, {
      ...model,
      translator,
      isCovered: () => !!this.#dialogs.panel,
      say: this.#say,
      soundRefusal: () => this.#sounds.play('refuse'),
    });
    this.#dialogs = new DialogController(host, { ...model, focusTable: () => this.#board.moveFocus() });
    this.#announcer = new Announcer(host, { ...model, speech: variant.speech, translator });
    this.#buttonCommands = this.#createButtonCommands();
  }

  /** How long a card takes to fly. */
  get moveMs(): number {
    return this.#board.moveMs;
  }

  get isDragging(): boolean {
    return this.#board.inputKind === 'dragging';
  }

  openDialog(panel: Panel): void {
    this.#dialogs.open(panel);
  }

  /** Called as each event happens, before any listener of the page can change the game again. */
  hear(event: GameEvent): void {
    const { name, detail } = event;
    this.#board.hear(event);
    if (name === 'error' && detail.code === 'bad-link') this.#notices.show('badLink');
    // The first deal is part of the page loading, and makes no noise.
    if (!this.#hasStarted) this.#hasStarted = name === 'start';
    else if (!event.isSilent)
      for (const listener of [this.#announcer, this.#sounds, this.#notices]) listener.hear(event);
  }

  render(): TemplateResult {
    const model = this.#model;
    const { variant, options, session } = model;
    const { theme, fourColor, speed, ui } = options.current;
    const dialogs = this.#dialogs;
    const { isTrayOpen, setTrayOpen } = dialogs;
    const common = this.#common();
    const { t, buttons, readouts, daily, goBack } = common;
    const isCovered = !!dialogs.panel;
    const deal = dealNameOf(model, daily, () => dialogs.open('deal'));
    const shownMessage = messageOf(model, common, {
      notices: this.#notices,
      hasDialog: !!dialogs.shown,
    });

    return frame({
      t,
      title: variant.speech.title(t),
      theme: theme === 'auto' ? this.#colorScheme.scheme : theme,
      isFourColor: fourColor,
      isStill: speed === 'off',
      isPaused: session.isPaused,
      isCovered,
      buttons,
      regions: {
        board: this.#board.node,
        message: message(t, shownMessage),
        dialog: openDialog(model, common, dialogs),
        toolbar: toolbar({ t, buttons, isTrayOpen, setTrayOpen, isInert: isCovered }),
        header: header({
          t,
          deal,
          goBack,
          readouts,
          isAwaited: !session.round && ui.length > 0,
          isInert: isCovered,
        }),
        liveRegion: this.#announcer.node,
      },
      onKey: this.#onKey,
      onPress: this.#onPress,
      onClick: this.#secondClicks.onClick,
    });
  }

  #common(): Common {
    const model = this.#model;
    const { statistics, commands } = model;
    const t = this.#translator();
    const { today, run, days } = statistics.daily;
    const ifOffered = (offer: Command) =>
      offer.isOffered()
        ? () => {
            this.#dialogs.closePanel();
            offer.run();
          }
        : undefined;
    return {
      t,
      buttons: buttonsOnOffer(t, model, this.#buttonCommands),
      readouts: readoutsOf(t, model),
      daily: { isWon: days[today] === 'won', run, play: ifOffered(commands.today) },
      goBack: ifOffered(commands.back),
    };
  }

  #createButtonCommands(): Record<ButtonName, Command> {
    const { session, commands } = this.#model;
    const opening = (panel: Panel) => command({ run: () => this.#dialogs.open(panel) });
    return {
      ...commands,
      settings: opening('settings'),
      rules: opening('settings'),
      stats: opening('stats'),
      help: opening('help'),
      share: command({ isEnabled: () => !!session.round, run: () => void this.#share() }),
    };
  }

  async #share(): Promise<void> {
    const { variant, options, session } = this.#model;
    const { urlParam } = options.current;
    const outcome = await share(invitationTo(this.#translator(), variant, session.needRound(), urlParam));
    if (outcome === 'copied') this.#notices.show('share.copied');
    if (outcome === 'refused') this.#dialogs.open('share');
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const controllers = { board: this.#board, dialogs: this.#dialogs };
    onKey(
      { ...this.#model, ...controllers, translator: this.#translator, say: this.#say, cancel: this.#cancel },
      event,
    );
  };

  readonly #onPress = (event: PointerEvent): void => {
    this.#board.endShow();
    if (!this.#dialogs.isTrayOpen || (event.target as Element).closest('.toolbar')) return;
    // The press that shuts the tray must not also play a card.
    event.stopPropagation();
    this.#dialogs.setTrayOpen(false);
  };

  /** Backs out of the innermost thing that is open. False when nothing is. */
  readonly #cancel = (): boolean => {
    const { advisor } = this.#model;
    const dialogs = this.#dialogs;
    if (dialogs.isTrayOpen) dialogs.closePanel();
    else if (!dialogs.panel && this.#board.inputKind !== 'idle') this.#board.putBack();
    else if (dialogs.shown) dialogs.close();
    else if (
      this.#notices.shown ||
      this.#notices.isWarning ||
      advisor.isThinking ||
      advisor.hint !== undefined
    ) {
      advisor.forget();
      this.#notices.close();
    } else return false;
    return true;
  };
}
