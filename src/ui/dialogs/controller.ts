import type { ReactiveElement } from 'lit';
import type { Session } from '../../session/session.js';

/** The dialogs that are asked for. The others open by themselves when a game ends. */
export type Panel = 'settings' | 'stats' | 'help' | 'share' | 'deal';

/** Which dialog is open, and where the focus goes. Focus that is out on the page is never taken. */
export class Dialogs {
  panel: Panel | undefined;
  /** The less used buttons, on a narrow table. */
  isTrayOpen = false;
  /** The player is being asked whether to erase the statistics. */
  isAsking = false;
  /** What was wrong with the seed that the player typed. */
  complaint = '';

  readonly #host: ReactiveElement;
  readonly #session: Session;
  #dismissedId: string | undefined;
  #rendered: string | undefined;
  #hadFocus = false;
  #opener: HTMLElement | null = null;

  constructor(host: ReactiveElement, session: Session) {
    this.#host = host;
    this.#session = session;
  }

  get shown(): Panel | 'won' | 'lost' | undefined {
    const { round, config, isPaused } = this.#session;
    const status = round?.game.status;
    const isWanted = config.ui.includes('dialogs') && !isPaused && round?.id !== this.#dismissedId;
    return this.panel ?? (isWanted && status !== 'playing' ? status : undefined);
  }

  open(panel: Panel | undefined): void {
    this.set({ panel, isTrayOpen: false, isAsking: false, complaint: '' });
  }

  readonly close = (): void => {
    if (!this.panel) this.#dismissedId = this.#session.round?.id;
    this.open(undefined);
  };

  set(change: Partial<Pick<Dialogs, 'panel' | 'isTrayOpen' | 'isAsking' | 'complaint'>>): void {
    Object.assign(this, change);
    this.#host.requestUpdate();
  }

  beforeRender(): void {
    const host = this.#host;
    if (this.#session.round?.game.status === 'playing') this.#dismissedId = undefined;
    this.#hadFocus = host.contains((host.getRootNode() as Document).activeElement);
    if (!this.#rendered) this.#opener = host.shadowRoot!.activeElement as HTMLElement | null;
  }

  afterRender(focusTable: () => void): void {
    const root = this.#host.shadowRoot!;
    const before = this.#rendered;
    const now = (this.#rendered = this.shown ?? (this.#session.isPaused ? 'paused' : undefined));
    if (!this.#hadFocus) return;

    const isFocusSound = () => {
      const active = root.activeElement ?? this.#host.querySelector(':focus');
      return active?.matches('.frame') || !!active?.getClientRects().length;
    };
    if (now === before && isFocusSound()) return;
    const isBackToButton = now !== before && this.#opener?.matches('button');
    const next = now
      ? root.querySelector<HTMLElement>('dialog, .cover')
      : isBackToButton
        ? this.#opener
        : null;
    next?.focus({ preventScroll: true });
    if (!next || root.activeElement !== next) focusTable();
  }
}
