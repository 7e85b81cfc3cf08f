import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import type { OptionValues } from '../../session/shared-options.js';
import { names } from '../board/nodes.js';
import { primaryButton, type Button, type Buttons } from './buttons.js';

interface Frame {
  readonly t: Translator;
  readonly title: string;
  readonly theme: string;
  readonly appearance: Pick<OptionValues, 'cardBack' | 'fourColor'>;
  /** The player has switched animation off. */
  readonly isAnimationOff: boolean;
  /** The host page has put the game inside its own `<dialog>`. */
  readonly isInDialog: boolean;
  /** The language has not arrived yet. */
  readonly isUntranslated: boolean;
  readonly isPaused: boolean;
  /** A panel, such as Settings, covers the rest of the game. */
  readonly isCovered: boolean;
  /** The review or the tutorial replaces the toolbar and the readouts. */
  readonly isDocked: boolean;
  /** No cards could be dealt, and the message says why. */
  readonly hasOnlyError: boolean;
  readonly hasLongMessage: boolean;
  readonly hasReminder: boolean;
  readonly isTrayOpen: boolean;
  /** The text of the message, if it has a button. A screen reader says it when the focus reaches the button. */
  readonly prompt: string | undefined;
  readonly buttons: Pick<Buttons, 'pause'>;
  /** The button that stands beside the message: Finish, or Challenge a friend after a win. */
  readonly offer: Button | undefined;
  readonly regions: Readonly<
    Record<'board' | 'message' | 'dialog' | 'dock' | 'toolbar' | 'header' | 'liveRegion', unknown>
  >;
  readonly onKey: (event: KeyboardEvent) => void;
  /** Handles the events of a press in the capture phase, before anything inside the frame. */
  readonly onPress: (event: MouseEvent) => void;
}

const cover = ({ t, buttons, isCovered }: Frame) =>
  html`<div class="cover" tabindex="-1" role="group" aria-label=${t('paused')} ?inert=${isCovered}>
    <h2>${t('paused')}</h2>${primaryButton(buttons.pause)}
  </div>`;

/** Renders the whole shadow root. The board comes first, so that it is the first stop for Tab. */
export function frame(shown: Frame) {
  const { t, title, theme, appearance, isAnimationOff, isPaused, isCovered, regions, onKey, onPress } = shown;
  const captureListener = { handleEvent: onPress, capture: true };
  return html`<div
    class=${names('frame', theme, appearance.fourColor && 'four-color', isPaused && 'paused', isAnimationOff && 'still', shown.isInDialog && 'in-dialog')}
    part="table"
    data-back=${appearance.cardBack}
    role="group"
    aria-label=${title}
    lang=${t.language}
    dir=${t('direction') === 'rtl' ? 'rtl' : 'ltr'}
    tabindex="-1"
    @keydown=${onKey}
    @keypress=${onKey}
    @keyup=${onKey}
    @pointerdown=${captureListener}
    @mousedown=${captureListener}
    @click=${captureListener}
  >
    <div class="sizer"></div>
    <div class="screen">
      <div class=${names('stage', shown.isDocked && 'docked', !!shown.prompt && 'has-action', shown.hasLongMessage && 'has-long-message', shown.isUntranslated && 'untranslated')}>
        <div class="baize" role="application" aria-label=${title} ?inert=${isPaused || isCovered}>${regions.board}</div>
        ${isPaused ? cover(shown) : nothing}
        <div class=${names('messages', shown.hasOnlyError && 'alone', shown.hasReminder && 'reminding')} role=${shown.prompt ? 'group' : nothing} aria-label=${shown.prompt ?? nothing} ?inert=${isCovered || shown.isTrayOpen}>${regions.message}${isPaused ? nothing : primaryButton(shown.offer)}</div>
        ${regions.dialog}${regions.dock}${regions.toolbar}${regions.header}
      </div>
    </div>
    ${regions.liveRegion}
  </div>`;
}
