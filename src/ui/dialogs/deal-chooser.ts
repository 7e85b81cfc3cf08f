import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import type { UnfinishedGame } from '../../session/unfinished-games.js';
import { plainButton } from '../chrome/buttons.js';
import { dailyRun, todayButton, type Daily } from '../chrome/daily.js';
import { gradePicker, type Grades } from '../chrome/grades.js';
import { nameOfDeal } from '../chrome/header.js';

interface DealChooser {
  readonly t: Translator;
  readonly seed: string;
  /** On a page that has a daily deal. */
  readonly daily: Daily | undefined;
  /** What was wrong with the last thing typed. */
  readonly complaint: string | undefined;
  readonly play: (typed: string) => void;
  readonly grades: Grades | undefined;
  readonly unfinished: readonly UnfinishedGame[];
  readonly returnTo: (slotId: string) => void;
}

const COMPOSING = 229;
/** Stands in the field for a line break, which an `<input>` cannot hold and which can show a deal's order. */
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

function unfinishedList({ t, unfinished, returnTo }: DealChooser) {
  if (!unfinished.length) return nothing;
  const row = (game: UnfinishedGame) =>
    html`<li><button type="button" part="button" @click=${() => returnTo(game.slotId)}>
      <span>${nameOfDeal(t, game)}</span> <span>${t('waiting.moves', { count: game.moveCount })}</span>
    </button></li>`;
  return html`<h3>${t('waiting.list')}</h3><ul class="games">${unfinished.map(row)}</ul>`;
}

export function dealChooser(shown: DealChooser) {
  const { t, seed, daily, complaint, play, grades } = shown;
  // Not a form, which a sandboxed frame would refuse to submit.
  const submit = ({ target }: Event) =>
    play((target as Element).closest('dialog')!.querySelector('input')!.value.replaceAll(BREAK_SIGN, '\n'));
  function onKey(event: KeyboardEvent) {
    // Safari has ended the composition by the time it sends the Enter that ended it.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === COMPOSING) return;
    event.preventDefault();
    event.stopPropagation();
    submit(event);
  }
  return html`${daily ? html`<p>${dailyRun(t, daily)}</p>` : nothing}
    <label class="field">${t('deal.field')}<input
      autocomplete="off"
      .value=${seed}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      @keydown=${onKey}
      @paste=${onPaste}
      @beforeinput=${onBeforeInput}
    /></label>
    ${complaint ? html`<p role="alert" lang="en" dir="ltr">${complaint}</p>` : nothing}
    <div class="actions">${plainButton(t('deal.play'), submit, { isPrimary: true })}${daily && todayButton(t, daily)}</div>
    ${grades && html`<h3>${t('button.new')}</h3>${gradePicker(t, grades)}`}
    ${unfinishedList(shown)}`;
}
