import { html, nothing } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { UnfinishedGame } from '../../../session/unfinished-games.js';
import { plainButton } from '../../chrome/buttons.js';
import { dailyStatus, todayButton, type Daily } from '../../chrome/daily.js';
import { difficultyPicker, type DifficultyChoice } from '../../chrome/difficulty-picker.js';
import { nameOfDeal } from '../../chrome/header.js';

interface DealChooser {
  readonly t: Translator;
  readonly seed: string;
  /** Set only if the host page has a daily deal. */
  readonly daily: Daily | undefined;
  /** The error message for the text that the player last submitted. */
  readonly errorMessage: string | undefined;
  readonly play: (typed: string) => void;
  readonly difficultyChoice: DifficultyChoice | undefined;
  readonly unfinished: readonly UnfinishedGame[];
  readonly returnTo: (slotId: string) => void;
  /** The slot of the game that the player is asked to confirm giving up. */
  readonly givingUp: string | undefined;
  readonly setGivingUp: (slotId: string | undefined) => void;
  readonly giveUp: (slotId: string) => void;
}

const IME_KEY_CODE = 229;
/**
 * This sign replaces a line break, which an `<input>` cannot hold. Line breaks matter because they can show the
 * order of a deal's cards.
 */
const BREAK_SIGN = '↵';

function insertWithBreaks(event: Event, text: string | null | undefined): void {
  const lines = text?.trim().split(/[\r\n]+/) ?? [];
  if (lines.length < 2 || !event.cancelable) return;
  event.preventDefault();
  const field = event.target as HTMLInputElement;
  field.setRangeText(lines.join(BREAK_SIGN), field.selectionStart!, field.selectionEnd!, 'end');
}

const onPaste = (event: ClipboardEvent) =>
  insertWithBreaks(event, event.clipboardData?.getData('text/plain'));
/** Text that is dropped, or comes from the clipboard of an on-screen keyboard, has no `paste` event. */
const onBeforeInput = (event: InputEvent) => insertWithBreaks(event, event.data);

/** The second button turns into Cancel, so a double tap gives nothing up and the focus stays where it is. */
function unfinishedRow({ t, returnTo, givingUp, setGivingUp, giveUp }: DealChooser, game: UnfinishedGame) {
  const { slotId, moveCount } = game;
  const deal = nameOfDeal(t, game);
  const isAsking = slotId === givingUp;
  const question = t('waiting.giveUpNamed', { deal });
  const first = isAsking
    ? plainButton(question, () => giveUp(slotId), { isPrimary: true })
    : html`<button type="button" part="button" @click=${() => returnTo(slotId)}>
        <span>${deal}</span> <span>${t('waiting.moves', { count: moveCount })}</span>
      </button>`;
  return html`<li>${first}<button
    type="button"
    part="button"
    aria-label=${isAsking ? nothing : question}
    @click=${() => setGivingUp(isAsking ? undefined : slotId)}
  >${t(isAsking ? 'stats.keep' : 'waiting.giveUp')}</button></li>`;
}

const unfinishedList = (shown: DealChooser) =>
  shown.unfinished.length
    ? html`<h3>${shown.t('waiting.list')}</h3>
        <ul class="games">${shown.unfinished.map((game) => unfinishedRow(shown, game))}</ul>`
    : nothing;

export function dealChooser(shown: DealChooser) {
  const { t, seed, daily, errorMessage, play, difficultyChoice } = shown;
  // This is not a `<form>`, because a sandboxed iframe would refuse to submit it.
  const submit = ({ target }: Event) =>
    play((target as Element).closest('dialog')!.querySelector('input')!.value.replaceAll(BREAK_SIGN, '\n'));
  function onKey(event: KeyboardEvent) {
    // Safari sends the Enter that ends an IME composition with `isComposing` false, so `keyCode` is checked too.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    event.stopPropagation();
    submit(event);
  }
  return html`${daily ? html`<p>${dailyStatus(t, daily)}</p>` : nothing}
    <label class="field">${t('deal.field')}<input
      autocomplete="off"
      .value=${seed}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      @keydown=${onKey}
      @paste=${onPaste}
      @beforeinput=${onBeforeInput}
    /></label>
    ${errorMessage ? html`<p role="alert" lang="en" dir="ltr">${errorMessage}</p>` : nothing}
    <div class="actions">${plainButton(t('deal.play'), submit, { isPrimary: true })}${daily && todayButton(t, daily)}</div>
    ${difficultyChoice && html`<h3>${t('button.new')}</h3>${difficultyPicker(t, difficultyChoice)}`}
    ${unfinishedList(shown)}`;
}
