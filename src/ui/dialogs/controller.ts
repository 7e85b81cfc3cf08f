import type { ReactiveController, ReactiveElement } from 'lit';
import type { DialogName } from '../../session/events.js';
import type { Model } from '../../session/model.js';
import type { Scene } from '../../session/scenes/scenes.js';
import type { EventQueue } from '../controllers/event-queue.js';
import { focusInPlace } from '../page.js';
import type { RestoreOutcome } from './backup.js';

/** The dialogs that the player or the host page opens. The others open by themselves, or are scenes. */
export type Panel = Exclude<DialogName, 'win' | 'lose' | Scene['kind']>;

const DIALOG_FOR_STATUS = { playing: undefined, won: 'win', lost: 'lose' } as const;

/** Temporary state of the open panel. It is cleared when the panel closes. */
export type PanelState =
  | { readonly kind: 'confirmingReset' }
  /** The player is asked to confirm giving up the game in this slot. */
  | { readonly kind: 'givingUp'; readonly slotId: string }
  | { readonly kind: 'backup'; readonly outcome: RestoreOutcome }
  | { readonly kind: 'error' | 'invitation'; readonly text: string }
  /** The focused day in the calendar, which also decides the month that is shown. */
  | { readonly kind: 'day'; readonly day: string };

/** When something covers the table, the first of these that can take the focus gets it. */
const FOCUS_TARGETS = ['.field input', '.content', '.dock input', '.cover button', '.cover'];

interface Dependencies extends Pick<Model, 'options' | 'session' | 'switcher' | 'advisor' | 'scenes'> {
  readonly events: EventQueue;
  readonly focusTable: () => void;
}

/** Decides which dialog is open and where the focus goes. It never takes the focus from the rest of the host page. */
export class DialogController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deps: Dependencies;
  #panel: Panel | undefined;
  #panelState: PanelState | undefined;
  #isTrayOpen = false;
  #dismissedId: string | undefined;
  #rendered: DialogName | 'paused' | undefined;
  #hadFocus = false;
  /** True when a calendar day had the focus before the render. The focus then follows the cursor to the new day. */
  #wasOnDay = false;
  #opener: HTMLElement | null = null;

  constructor(host: ReactiveElement, deps: Dependencies) {
    this.#host = host;
    this.#deps = deps;
    host.addController(this);
  }

  get panel(): Panel | undefined {
    return this.#deps.switcher.isAsking ? 'replace' : this.#panel;
  }

  get panelState(): PanelState | undefined {
    return this.#panelState;
  }

  /** The tray holds the less used buttons in a narrow element. */
  get isTrayOpen(): boolean {
    return this.#isTrayOpen;
  }

  get shown(): Panel | 'win' | 'lose' | undefined {
    const { options, session, switcher, scenes } = this.#deps;
    const { attempt, game, isPaused } = session;
    const isInView = !isPaused && !scenes.current && !switcher.isHeld;
    const isWanted = options.offers('dialogs') && isInView && attempt?.id !== this.#dismissedId;
    return this.panel ?? (isWanted && game ? DIALOG_FOR_STATUS[game.status] : undefined);
  }

  open(panel: Panel): void {
    this.#show(panel);
  }

  closePanel(): void {
    this.#show(undefined);
  }

  /** Closes the open panel. If there is none, it dismisses the win or loss dialog of the current game. */
  readonly close = (): void => {
    const { attempt } = this.#deps.session;
    if (!this.panel) this.#dismissedId = attempt?.id;
    this.closePanel();
  };

  readonly setPanelState = (panelState: PanelState | undefined): void => {
    this.#panelState = panelState;
    this.#host.requestUpdate();
  };

  readonly setTrayOpen = (isOpen: boolean): void => {
    this.#isTrayOpen = isOpen;
    this.#host.requestUpdate();
  };

  /** Keeps Tab inside the open panel, so that Esc can still close the panel. Returns false if no panel is open. */
  wrapsTab({ shiftKey }: KeyboardEvent): boolean {
    const root = this.#host.shadowRoot!;
    const controls = [
      ...root.querySelectorAll<HTMLElement>('.backdrop :is(button, input, select, textarea):enabled'),
    ]
      // A radio group has one tab stop, at its selected button. The calendar also has only one.
      .filter(
        (control) =>
          !control.matches('[type="radio"]:not(:checked), [tabindex="-1"]') &&
          control.getClientRects().length,
      );
    if (shiftKey) controls.reverse();
    const next = controls[controls.indexOf(root.activeElement as HTMLElement) + 1] ?? controls.at(0);
    next?.focus();
    return !!next;
  }

  hostUpdate(): void {
    const host = this.#host;
    const { game } = this.#deps.session;
    if (game?.status === 'playing') this.#dismissedId = undefined;
    this.#hadFocus = host.contains((host.getRootNode() as Document).activeElement);
    const active = host.shadowRoot!.activeElement as HTMLElement | null;
    this.#wasOnDay = !!active?.dataset.day;
    if (!this.#rendered) this.#opener = active;
  }

  hostUpdated(): void {
    const { session, scenes, events } = this.#deps;
    const before = this.#rendered;
    this.#rendered = this.shown ?? scenes.current?.kind ?? (session.isPaused ? 'paused' : undefined);
    const name = this.#rendered !== before && this.#rendered !== 'paused' && this.#rendered;
    if (name) events.post({ name: 'dialog', detail: { name } });
    if (this.#hadFocus) this.#placeFocus({ hasChanged: this.#rendered !== before });
    if (this.#host.isConnected) this.#requestSolverResults();
  }

  #requestSolverResults(): void {
    const { options, session, advisor } = this.#deps;
    if (options.current.hints === 'off') return;
    if (this.shown === 'lose') advisor.findLastChance();
    if (session.attempt?.isWon && (this.shown === 'win' || options.offers('share'))) advisor.findPar();
  }

  #show(panel: Panel | undefined): void {
    this.#deps.switcher.answer('stay');
    this.#panel = panel;
    this.#panelState = undefined;
    this.setTrayOpen(false);
  }

  #placeFocus({ hasChanged }: { hasChanged: boolean }): void {
    const root = this.#host.shadowRoot!;
    const find = (selector: string) => root.querySelector<HTMLElement>(selector);
    if (this.#wasOnDay && !hasChanged) return focusInPlace(find('[data-day][tabindex="0"]'));
    if (!hasChanged && this.#isFocusVisible()) return;
    const opener = hasChanged && this.#opener?.matches('button') ? this.#opener : null;
    // If the opener is in the tray, it is hidden by now, so the More button gets the focus instead.
    const candidates = this.#rendered
      ? (this.#rendered === 'tutorial' ? ['.dock [part~=primary]'] : FOCUS_TARGETS).map(find)
      : [opener, opener?.closest('.tray') && find('.more')];
    for (const candidate of candidates) {
      focusInPlace(candidate);
      if (candidate && root.activeElement === candidate) return;
    }
    this.#deps.focusTable();
  }

  #isFocusVisible(): boolean {
    const active = this.#host.shadowRoot!.activeElement ?? this.#host.querySelector(':focus');
    return !!active && (active.matches('.frame') || active.getClientRects().length > 0);
  }
}
