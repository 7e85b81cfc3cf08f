import { nothing, type CSSResult, type ReactiveController, type ReactiveElement } from 'lit';
import type { Attempt } from '../../session/attempt.js';
import type { Common } from '../chrome/contents.js';
import type { EventQueue } from '../controllers/event-queue.js';
import type { Loader } from '../controllers/loader.js';
import type { Dialog, DialogServices, OpenDialog } from './dialog.js';
import { DialogFocus } from './focus.js';
import { DIALOGS, type DialogName } from './list.js';

/** The sheet for an attempt that is over. */
function sheetFor({ status, rival, challenge }: Attempt): DialogName | undefined {
  if (status === 'playing') return undefined;
  if (rival) return 'rival';
  if (challenge) return 'goal';
  return status === 'won' ? 'win' : 'lose';
}

interface Dependencies extends DialogServices {
  readonly events: EventQueue;
  readonly loader: Loader;
  readonly addStyles: (styles: readonly CSSResult[]) => void;
}

interface Opened {
  readonly name: DialogName;
  readonly kind: Dialog['kind'];
  readonly view: OpenDialog;
}

/** Decides which dialogs are open, and loads their code. A dialog counts as open only once it has loaded. */
export class DialogController implements ReactiveController {
  readonly focus: DialogFocus;

  readonly #host: ReactiveElement;
  readonly #deps: Dependencies;
  /** The panel that the player or the host page opened. */
  #panel: Opened | undefined;
  /** The dialog that the state of the game calls for: the question before a game is replaced, or the result. */
  #automatic: Opened | undefined;
  #docked: Opened | undefined;
  /** The dialog that opens as soon as its code has arrived. */
  #awaited: { readonly name: DialogName } | undefined;
  #isLoadingAutomatic = false;
  #isTrayOpen = false;
  #dismissedId: string | undefined;
  #rendered: DialogName | 'paused' | undefined;

  constructor(host: ReactiveElement, deps: Dependencies) {
    this.#host = host;
    this.#deps = deps;
    this.focus = new DialogFocus(host, () => deps.board.moveFocus());
    host.addController(this);
  }

  get hasPanel(): boolean {
    return this.#overlay?.kind === 'panel';
  }

  /** The name of the panel or sheet that lies over the table. */
  get shown(): DialogName | undefined {
    return this.#overlay?.name;
  }

  /** The player or the host page has asked for a dialog whose code has not arrived yet. */
  get isLoading(): boolean {
    return !!this.#awaited;
  }

  /** The tray holds the less used buttons in a narrow element. */
  get isTrayOpen(): boolean {
    return this.#isTrayOpen;
  }

  /** Opens a dialog, at once if its code has been loaded. The dialog gets `text` in its context. */
  open(name: DialogName, text?: string): void {
    const dialog = DIALOGS[name].code.module?.dialog;
    if (!dialog) return this.#loadAndOpen(name, text);
    this.closePanel();
    if (dialog.kind !== 'docked') this.#panel = this.#start(name, dialog, text);
    else this.#setDocked(this.#start(name, dialog, text) ?? this.#docked);
  }

  /** Also closes the tray, and forgets a dialog that is still loading. */
  closePanel(): void {
    this.#deps.model.switcher.answer('stay');
    this.#panel?.view.onClose?.();
    this.#panel = undefined;
    this.#awaited = undefined;
    this.setTrayOpen(false);
  }

  /** Closes the open panel. If there is none, it dismisses the win or loss dialog of the current game. */
  readonly close = (): void => {
    if (!this.hasPanel) this.#dismissedId = this.#deps.model.session.attempt?.id;
    this.closePanel();
  };

  readonly setTrayOpen = (isOpen: boolean): void => {
    this.#isTrayOpen = isOpen;
    this.#host.requestUpdate();
  };

  renderOverlay(common: Common): unknown {
    return this.#overlay?.view.render(common) ?? nothing;
  }

  renderDock(common: Common, message: unknown): unknown {
    return this.#docked?.view.render(common, { isCovered: this.hasPanel, message }) ?? nothing;
  }

  hostDisconnected(): void {
    this.focus.releaseCaret();
  }

  hostUpdate(): void {
    const { session, scenes } = this.#deps.model;
    if (session.attempt?.status === 'playing') this.#dismissedId = undefined;
    if (!scenes.current) this.#setDocked(undefined);
    this.#updateAutomatic();
    this.focus.remember({ isCovered: !!this.#rendered });
    for (const opened of [this.#overlay, this.#docked]) opened?.view.beforeRender?.();
  }

  hostUpdated(): void {
    const { model, events } = this.#deps;
    const top = this.#overlay ?? this.#docked;
    const before = this.#rendered;
    this.#rendered = top?.name ?? (model.session.isPaused ? 'paused' : undefined);
    const hasChanged = this.#rendered !== before;
    if (top && hasChanged) events.post({ name: 'dialog', detail: { name: top.name } });
    if (this.#panel ?? this.#docked) this.focus.takeFromPage();
    else if (!this.#awaited) this.focus.returnToPage();
    this.focus.place({ isCovered: !!this.#rendered, hasChanged, target: top?.view.focusTarget?.() });
    for (const opened of [this.#overlay, this.#docked]) opened?.view.afterRender?.();
  }

  get #overlay(): Opened | undefined {
    const automatic = this.#automatic;
    return automatic && automatic.name === this.#automaticName ? automatic : this.#panel;
  }

  get #automaticName(): DialogName | undefined {
    const { options, session, switcher, scenes } = this.#deps.model;
    const { attempt, isPaused } = session;
    if (switcher.isAsking) return 'replace';
    const isInView = !this.#panel && !isPaused && !scenes.current && !switcher.isHeld;
    const isWanted = options.offers('dialogs') && isInView && attempt?.id !== this.#dismissedId;
    return isWanted && attempt ? sheetFor(attempt) : undefined;
  }

  #start(name: DialogName, dialog: Dialog, text?: string): Opened | undefined {
    const host = this.#host;
    const update = () => host.requestUpdate();
    const open = (other: DialogName) => this.open(other);
    const view = dialog.open({ ...this.#deps, name, text, host, update, close: this.close, open });
    this.#deps.addStyles(dialog.styles);
    return view && { name, kind: dialog.kind, view };
  }

  #setDocked(opened: Opened | undefined): void {
    if (opened !== this.#docked) this.#docked?.view.onClose?.();
    this.#docked = opened;
  }

  #updateAutomatic(): void {
    const name = this.#automaticName;
    if (name === this.#automatic?.name) return;
    const dialog = name && DIALOGS[name].code.module?.dialog;
    this.#automatic?.view.onClose?.();
    this.#automatic = dialog && this.#start(name, dialog);
    if (name && !dialog && !this.#isLoadingAutomatic) this.#loadAutomatic(name);
  }

  #loadAutomatic(name: DialogName): void {
    const { model, loader } = this.#deps;
    this.#isLoadingAutomatic = true;
    loader.load(DIALOGS[name].code, (module) => {
      this.#isLoadingAutomatic = false;
      if (module || name !== this.#automaticName) return;
      // A dialog that cannot be loaded is closed, or else every render would try it again.
      if (model.switcher.isAsking) model.switcher.answer('stay');
      else this.#dismissedId = model.session.attempt?.id;
    });
  }

  #loadAndOpen(name: DialogName, text: string | undefined): void {
    const { model, loader } = this.#deps;
    const { game } = model.session;
    const request = { name };
    this.#awaited = request;
    this.#host.requestUpdate();
    loader.load(DIALOGS[name].code, (module) => {
      if (this.#awaited !== request) return;
      // A move or a new game ends a scene, so a scene must not begin after one.
      const isOutdated = module?.dialog.kind === 'docked' && !!game && game !== model.session.game;
      if (module && !isOutdated) this.open(name, text);
      else this.closePanel();
    });
  }
}
