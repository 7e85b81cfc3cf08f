import { nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { hasDaily } from '../session/daily.js';
import type { GameEvent } from '../session/events.js';
import type { Model } from '../session/model.js';
import { Actions } from './actions.js';
import { WIN_ANIMATIONS } from './board/celebration.js';
import { BoardController } from './board/controller.js';
import { MessageChooser } from './chrome/choose-message.js';
import { offeredButtons, readoutsOf, titleOf, type Common } from './chrome/contents.js';
import { frame } from './chrome/frame.js';
import { header } from './chrome/header.js';
import { isLong, message } from './chrome/message.js';
import { toolbar } from './chrome/toolbar.js';
import { Announcer } from './controllers/announcer.js';
import type { EventQueue } from './controllers/event-queue.js';
import { Keyboard } from './controllers/keyboard.js';
import { LanguageController } from './controllers/language.js';
import { Loader } from './controllers/loader.js';
import { Notices } from './controllers/notices.js';
import { SecondClickGuard } from './controllers/second-click.js';
import { SoundController } from './controllers/sounds.js';
import type { StyleSheetsController } from './controllers/style-sheets.js';
import { ThemeController } from './controllers/theme.js';
import { DialogController } from './dialogs/controller.js';
import { DIALOGS, type DialogName } from './dialogs/list.js';
import { isFullscreen } from './fullscreen.js';
import { closestAcrossShadowRoots } from './page.js';

/** The user interface. It creates the controllers, passes game events to them, and renders. */
export class View {
  readonly #host: ReactiveElement;
  readonly #model: Model;
  readonly #loader: Loader;
  readonly #language: LanguageController;
  readonly #theme: ThemeController;
  readonly #sounds: SoundController;
  readonly #board: BoardController;
  readonly #dialogs: DialogController;
  readonly #announcer: Announcer;
  readonly #notices: Notices;
  readonly #messages: MessageChooser;
  readonly #keyboard: Keyboard;
  readonly #secondClicks = new SecondClickGuard(() => this.#overlayKey);
  readonly #actions: Actions;
  readonly #translator = () => this.#language.t;
  readonly #say = (text: string) => this.#announcer.say(text);
  readonly #rerender = () => this.#host.requestUpdate();
  #hasStarted: boolean;

  constructor(host: ReactiveElement, model: Model, events: EventQueue, styleSheets: StyleSheetsController) {
    const { variant, options, session, store } = model;
    const translator = this.#translator;
    this.#host = host;
    this.#model = model;
    this.#hasStarted = !!session.attempt;
    this.#loader = new Loader(host, model.notifier);
    this.#language = new LanguageController(host, variant, this.#loader);
    this.#theme = new ThemeController(host, model);
    this.#sounds = new SoundController(host, this.#loader, () => options.current.sound);
    this.#notices = new Notices(host, {
      translator,
      say: this.#say,
      add: (text) => this.#announcer.add(text),
      isWaiting: () => this.#isWaiting,
      shownGame: () => model.scenes.game,
      isUnsaved: () => store.isFailing && options.current.ui.length > 0,
      droppedCount: () => store.slots.droppedCount,
      hasDifficulty: () => !!session.attempt?.difficulty,
      today: () => options.today,
    });
    this.#messages = new MessageChooser(model, this.#notices);
    // The controllers run in this order after a render: draw the cards, place the focus, then announce.
    this.#board = new BoardController(host, {
      ...model,
      loader: this.#loader,
      translator,
      isCovered: () => this.#dialogs.hasPanel,
      say: this.#say,
      refuse: (reason) => {
        this.#notices.showText(reason);
        this.#sounds.play('refuse');
      },
    });
    this.#dialogs = new DialogController(host, {
      model,
      events,
      loader: this.#loader,
      addStyles: styleSheets.add,
      board: this.#board,
      sounds: this.#sounds,
      translator,
      say: this.#say,
    });
    this.#announcer = new Announcer(host, { ...model, translator });
    this.#keyboard = new Keyboard({
      ...model,
      board: this.#board,
      dialogs: this.#dialogs,
      translator,
      say: this.#say,
      cancel: this.#cancel,
    });
    this.#actions = new Actions(host, model, {
      dialogs: this.#dialogs,
      notices: this.#notices,
      events,
      translator,
    });
  }

  /** How long a card takes to fly. */
  get moveMs(): number {
    return this.#board.moveMs;
  }

  get isDragging(): boolean {
    return this.#board.inputKind === 'dragging';
  }

  /** Resolves when the code that is being loaded has arrived or failed. Undefined when there is none. */
  get loading(): Promise<unknown> | undefined {
    return this.#loader.pending;
  }

  openDialog(name: DialogName): void {
    this.#dialogs.focus.notePageRequest();
    this.#dialogs.open(name);
  }

  /** Handles each event immediately, before a listener on the host page can change the game again. */
  handle(event: GameEvent): void {
    const { name, detail } = event;
    this.#board.handle(event);
    this.#notices.noteActivity(event);
    if (name === 'error' && detail.code === 'bad-link')
      this.#notices.show(event.isForOtherGame ? 'otherLink' : 'badLink');
    if (name === 'error' && detail.code === 'load-failed') this.#notices.showLoadFailure();
    if (name === 'start') this.#language.retry();
    if (name === 'move') this.#loader.preloadWhenIdle(this.#likelyLoads);
    // The first deal is part of loading the page, so it has no sound and no announcement.
    if (!this.#hasStarted) this.#hasStarted = name === 'start';
    else if (!event.isSilent)
      for (const listener of [this.#announcer, this.#sounds, this.#notices]) listener.handle(event);
  }

  render(): TemplateResult {
    const model = this.#model;
    const { variant, options, session, switcher, scenes } = model;
    const { speed, ui } = options.current;
    const dialogs = this.#dialogs;
    const { isTrayOpen, setTrayOpen } = dialogs;
    const common = this.#common();
    const { t, buttons, readouts, goBack } = common;
    const isCovered = dialogs.hasPanel;
    const shown = this.#messages.choose(common, { hasDialog: !!dialogs.shown, isLoading: dialogs.isLoading });

    return frame({
      t,
      title: variant.speech.title(t),
      theme: this.#theme.theme,
      appearance: options.current,
      isUntranslated: this.#language.isAwaited,
      isAnimationOff: speed === 'off',
      isInDialog: !!closestAcrossShadowRoots(this.#host, 'dialog'),
      isPaused: scenes.showsPause,
      isCovered,
      isDocked: !!scenes.current,
      hasOnlyError: !session.attempt && shown?.kind === 'error',
      hasLongMessage: !!shown && isLong(shown),
      hasReminder: shown?.kind === 'reminder',
      isTrayOpen,
      offer: buttons.finish ?? (dialogs.shown || shown?.action ? undefined : buttons.challenge),
      prompt: shown?.action || shown?.close ? shown.text : undefined,
      buttons,
      regions: {
        board: this.#board.node,
        message: scenes.current ? nothing : message(t, shown),
        dialog: dialogs.renderOverlay(common),
        dock: dialogs.renderDock(common, message(t, shown)),
        toolbar: toolbar({
          t,
          buttons,
          isTrayOpen,
          setTrayOpen,
          isInert: isCovered,
          hasSlotted: !!this.#host.querySelector(':scope > [slot="toolbar"]'),
          onSlotChange: this.#rerender,
        }),
        header: header({
          t,
          title: titleOf(model, common, () => dialogs.open('deal')),
          goBack,
          readouts,
          isDealPending: (!session.attempt || switcher.isDeferred) && ui.length > 0,
          isInert: isCovered,
        }),
        liveRegion: this.#announcer.node,
      },
      onKey: this.#keyboard.onKey,
      onPress: this.#onPress,
    });
  }

  #common(): Common {
    const model = this.#model;
    const { options, session, statistics, commands } = model;
    const t = this.#translator();
    const { today, run, days } = statistics.daily;
    const actions = this.#actions;
    // After the statistics are reset, the current game can still be today's won deal.
    const isWon = days[today] === 'won' || (session.attempt?.day === today && session.attempt.isWon);
    return {
      t,
      buttons: offeredButtons(t, model, actions.buttons, {
        isFullscreen: isFullscreen(this.#host),
        isDailyOpen: commands.today.isOffered() && !isWon,
      }),
      readouts: readoutsOf(t, model),
      daily: {
        isWon,
        streak: run,
        play: hasDaily(options.page) ? actions.ifOffered(commands.today) : undefined,
      },
      notices: this.#notices,
      goBack: actions.ifOffered(commands.back),
    };
  }

  get #isWaiting(): boolean {
    const { advisor, switcher, scenes } = this.#model;
    const isReviewPending = scenes.current?.kind === 'review' && scenes.current.finding === 'pending';
    return this.#dialogs.isLoading || advisor.isThinking || !!switcher.search || isReviewPending;
  }

  get #overlayKey(): string {
    const { session, scenes } = this.#model;
    const { attempt, isPaused } = session;
    return [this.#dialogs.shown, scenes.current?.kind, isPaused, !!attempt?.isWon].join();
  }

  /** Starts loading what a player who has begun a game is likely to need. */
  readonly #likelyLoads = () => {
    const { variant, options, commands } = this.#model;
    const dialogs = options.current.ui.length ? Object.values(DIALOGS) : [];
    return [
      ...dialogs.map(({ code }) => code.load()),
      this.#board.moveMs ? WIN_ANIMATIONS.load() : undefined,
      commands.hint.isOffered() ? variant.solver?.preload?.() : undefined,
    ];
  };

  readonly #onPress = (event: MouseEvent): void => {
    if (this.#secondClicks.blocks(event)) return this.#board.cancelInput();
    if (event.type !== 'pointerdown') return;
    if (!this.#secondClicks.mayBeSecondClick) this.#board.endCelebration();
    if (!this.#dialogs.isTrayOpen || (event.target as Element).closest('.toolbar')) return;
    // The press that closes the tray must not also play a card.
    event.stopPropagation();
    this.#dialogs.setTrayOpen(false);
  };

  /** Closes or cancels the innermost thing that is open. Returns false if nothing is open. */
  readonly #cancel = (): boolean => {
    const { advisor, stuckWatch, scenes, session, commands } = this.#model;
    const dialogs = this.#dialogs;
    if (dialogs.isTrayOpen || dialogs.isLoading) dialogs.closePanel();
    else if (!dialogs.hasPanel && this.#board.inputKind !== 'idle') this.#board.putBack();
    else if (dialogs.shown) dialogs.close();
    else if (scenes.current) scenes.close();
    else if (
      stuckWatch.warning ||
      this.#notices.shown ||
      this.#notices.warning ||
      this.#notices.hasLoadFailed ||
      advisor.isThinking ||
      advisor.hint !== undefined
    ) {
      advisor.forget();
      stuckWatch.close();
      this.#notices.close();
    } else if (session.isPaused) commands.pause.run();
    else return false;
    return true;
  };
}
