import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { parseChoice } from '../core/choices.js';
import { DAY_CHECK_MS } from '../core/day.js';
import { names } from '../ui/board/nodes.js';
import { icon } from '../ui/chrome/icons.js';
import { SecondClickGuard } from '../ui/controllers/second-click.js';
import { ThemeController } from '../ui/controllers/theme.js';
import { overlayTemplate } from '../ui/dialogs/shared/overlay.js';
import { isFullscreen } from '../ui/fullscreen.js';
import { closestAcrossShadowRoots, focusInPlace } from '../ui/page.js';
import type { AchievementId } from './achievements.js';
import type { Collection } from './collection.js';
import type { Member } from './member.js';
import { openCalendar } from './screens/calendar.js';
import { createHomeButton, HOME_BUTTON } from './screens/home-button.js';
import { home } from './screens/home.js';
import { openProfile } from './screens/profile.js';
import type { OpenScreen } from './screens/screen.js';

const DIALOGS = { calendar: openCalendar, profile: openProfile };

type DialogName = keyof typeof DIALOGS;

const ACHIEVEMENT_MS = 6000;

/** Renders the home screen or the game on show, and moves the focus between them. */
export class View implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #collection: Collection;
  readonly #theme: ThemeController;
  readonly #homeButton = createHomeButton(() => this.#show(null));
  readonly #secondClicks = new SecondClickGuard(() => `${this.#collection.wanted} ${this.#dialog?.name}`);
  readonly #rerender = () => this.#host.requestUpdate();
  #dialog: (OpenScreen & { readonly name: DialogName }) | undefined;
  /** The game that is in the slot now. It is undefined on the home screen. */
  #rendered: Member | undefined;
  /** The game that was on show most recently. Its tile gets the focus on the home screen. */
  #lastGame: Member | undefined;
  #hasShownHome = false;
  /** The player has asked for another screen, so the focus goes there when it is on show. */
  #takesFocus = false;
  /** The selector of what gets the focus after the next render. */
  #focusNext: string | undefined;
  #earned: AchievementId[] = [];
  #earnedTimer: ReturnType<typeof setTimeout> | undefined;
  #said = '';
  #connection: AbortController | undefined;

  constructor(host: ReactiveElement, collection: Collection) {
    this.#host = host;
    this.#collection = collection;
    this.#theme = new ThemeController(host, {
      get options() {
        return { current: collection.settings, page: collection.values };
      },
    });
    collection.onAchievement = (id) => {
      this.#earned.push(id);
      this.#said = '';
      clearTimeout(this.#earnedTimer);
      this.#earnedTimer = setTimeout(() => {
        this.#earned = [];
        this.#rerender();
      }, ACHIEVEMENT_MS);
    };
    host.addController(this);
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const timer = setInterval(this.#rerender, DAY_CHECK_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    this.#host.ownerDocument.addEventListener('visibilitychange', this.#rerender, { signal });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  hostUpdate(): void {
    const { shown } = this.#collection;
    if (shown) this.#dialog = undefined;
    if (shown !== this.#rendered) {
      // The notice of an achievement would cover the next screen's header.
      this.#earned = [];
      this.#takesFocus ||= this.#host.matches(':focus-within');
    }
    this.#dialog?.beforeRender?.();
  }

  hostUpdated(): void {
    const { shown, wanted, language } = this.#collection;
    this.#collection.passValues();
    this.#homeButton.label = language.t('games');
    if (shown !== this.#rendered) this.#place(shown);
    if (this.#takesFocus && wanted === (shown?.name ?? null)) {
      this.#takesFocus = false;
      void Promise.resolve(shown?.element.updateComplete).then(() => this.focus({ preventScroll: true }));
    }
    if (this.#focusNext) focusInPlace(this.#find(this.#focusNext));
    this.#focusNext = undefined;
    this.#dialog?.afterRender?.();
  }

  openDialog(given: DialogName): void {
    const name = parseChoice('the dialog', Object.keys(DIALOGS) as DialogName[], given);
    const collection = this.#collection;
    const say = (text: string) => (this.#said = text);
    const context = { collection, host: this.#host, update: this.#rerender, play: this.#show, say };
    collection.show(null);
    // A game on show would close the dialog, so it opens after the switch.
    queueMicrotask(() => {
      this.#dialog = { name, ...DIALOGS[name](context) };
      this.#focusNext = '.content';
      this.#rerender();
    });
  }

  focus(options?: FocusOptions): void {
    const { shown } = this.#collection;
    const tile = this.#lastGame && this.#find(`[part~="game-${this.#lastGame.name}"] button`);
    (shown?.element ?? this.#find('.content') ?? tile ?? this.#find('[part~="button-game"]'))?.focus(options);
  }

  render(): TemplateResult {
    const { shown, language } = this.#collection;
    const { t } = language;
    const guard = { handleEvent: (event: MouseEvent) => this.#secondClicks.blocks(event), capture: true };
    const earned = this.#earned.map((id) => t(`achievement.${id}`));
    const news = earned.length
      ? t('achievement.earned', { count: earned.length, names: earned.join(' · ') })
      : undefined;
    return html`<div class="screens" @pointerdown=${guard} @mousedown=${guard} @click=${guard}>
        ${shown ? nothing : this.#frame()}<slot></slot>
      </div>
      <div class="news" lang=${t.language} dir=${t('direction')}>
        ${news ? html`<p class="earned gold" part="achievement" aria-hidden="true">${icon('star')}${news}</p>` : nothing}
        <div class="unseen" aria-live="polite" aria-atomic="true">${news ?? this.#said}</div>
      </div>`;
  }

  #frame() {
    const collection = this.#collection;
    const { settings, language, hasStarted, wanted } = collection;
    const { t } = language;
    const dialog = this.#dialog;
    // The home screen does not flash up while the first game is on its way.
    const isAwaited = language.isAwaited || !hasStarted || (!!wanted && !this.#hasShownHome);
    this.#hasShownHome ||= !isAwaited;
    const isInDialog = !!closestAcrossShadowRoots(this.#host, 'dialog');
    const open = (name: DialogName) => this.openDialog(name);
    return html`<div
      class=${names('frame', this.#theme.theme, settings.fourColor && 'four-color', isInDialog && 'in-dialog')}
      part="table"
      data-back=${settings.cardBack}
      role="group"
      aria-label=${t('title')}
      lang=${t.language}
      dir=${t('direction') === 'rtl' ? 'rtl' : 'ltr'}
      @keydown=${this.#onKey}
    >
      <div class="sizer"></div>
      <div class="screen">
        <div class=${names('stage', isAwaited && 'untranslated')}>
          ${home({ t, collection, isInert: !!dialog, play: this.#show, open })}
          ${dialog ? overlayTemplate({ t, kind: 'panel', name: dialog.className, title: t(dialog.title), body: dialog.body(t), close: this.#closeDialog }) : nothing}
        </div>
      </div>
    </div>`;
  }

  /** Puts the game in the slot, and the way back in its toolbar. */
  #place(member: Member | undefined): void {
    const before = this.#rendered?.element;
    if (before && isFullscreen(before)) void before.ownerDocument.exitFullscreen();
    this.#host.renderRoot.querySelector('slot')!.assign(...(member ? [member.element] : []));
    // A page that restores a copy of its markup brings back a button without a listener.
    member?.element.querySelector(HOME_BUTTON)?.remove();
    if (member) member.element.append(this.#homeButton);
    else this.#homeButton.remove();
    this.#rendered = member;
    this.#lastGame = member ?? this.#lastGame;
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }

  readonly #show = (game: string | null, day?: string): void => {
    this.#dialog = undefined;
    this.#takesFocus = true;
    this.#collection.show(game, day);
  };

  readonly #closeDialog = (): void => {
    this.#focusNext = `[data-opens="${this.#dialog?.name}"]`;
    this.#dialog = undefined;
    this.#rerender();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !this.#dialog) return;
    // The key must not also close a dialog of the host page.
    event.preventDefault();
    event.stopPropagation();
    this.#closeDialog();
  };
}
