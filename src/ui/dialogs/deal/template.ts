import { html, nothing } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { SettingValue } from '../../../session/option.js';
import type { Setting } from '../../../session/options.js';
import type { UnfinishedGame } from '../../../session/unfinished-games.js';
import { plainButton } from '../../chrome/buttons.js';
import { dailyParagraph, type Daily } from '../../chrome/daily.js';
import { nameOfDeal } from '../../chrome/header.js';
import { segmented } from '../shared/segmented.js';

interface DealChooser {
  readonly t: Translator;
  readonly rules: readonly Setting[];
  readonly pick: (name: string, value: SettingValue) => void;
  readonly newGame: () => void;
  readonly newChallenge: () => void;
  /** Set only if the player can play today's deal on this page. */
  readonly daily: Daily | undefined;
  /** Undefined while today's deal is on the table. */
  readonly playToday: (() => void) | undefined;
  /** The seed of the game on the table. */
  readonly seed: string | null;
  /** The error message for the text that the player last submitted. */
  readonly errorMessage: string | undefined;
  readonly play: (typed: string) => void;
  readonly unfinished: readonly UnfinishedGame[];
  readonly summaryOf: (game: UnfinishedGame) => string;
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
function unfinishedRow(
  { t, summaryOf, returnTo, givingUp, setGivingUp, giveUp }: DealChooser,
  game: UnfinishedGame,
) {
  const { slotId, moveCount, isChallenge, hasRival } = game;
  const kind = hasRival ? t('rival.title') : isChallenge && t('goal.title');
  const deal = nameOfDeal(t, game);
  const isAsking = slotId === givingUp;
  const question = t('waiting.giveUpNamed', { deal });
  const first = isAsking
    ? plainButton(question, () => giveUp(slotId), { isPrimary: true })
    : html`<button type="button" part="button" @click=${() => returnTo(slotId)}>
        <span>${deal}</span>
        <span>${[kind, summaryOf(game), t('waiting.moves', { count: moveCount })].filter(Boolean).join(' · ')}</span>
      </button>`;
  return html`<li>${first}<button
    type="button"
    part="button"
    aria-label=${isAsking ? nothing : question}
    @click=${() => setGivingUp(isAsking ? undefined : slotId)}
  >${t(isAsking ? 'button.cancel' : 'waiting.giveUp')}</button></li>`;
}

const unfinishedList = (shown: DealChooser) =>
  shown.unfinished.length
    ? html`<h3>${shown.t('waiting.list')}</h3>
        <ul class="games">${shown.unfinished.map((game) => unfinishedRow(shown, game))}</ul>`
    : nothing;

function typedDeal({ t, seed, errorMessage, play }: DealChooser) {
  // This is not a `<form>`, because a sandboxed iframe would refuse to submit it.
  const submit = ({ target }: Event) =>
    play((target as Element).closest('.typed')!.querySelector('input')!.value.replaceAll(BREAK_SIGN, '\n'));
  function onKey(event: KeyboardEvent) {
    // Safari sends the Enter that ends an IME composition with `isComposing` false, so `keyCode` is checked too.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    event.stopPropagation();
    submit(event);
  }
  return html`<div class="typed">
      <label class="field">${t('deal.field')}<input
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="go"
        dir="auto"
        @keydown=${onKey}
        @paste=${onPaste}
        @beforeinput=${onBeforeInput}
      /></label>
      ${plainButton(t('deal.play'), submit)}
    </div>
    ${errorMessage ? html`<p role="alert">${errorMessage}</p>` : nothing}
    ${seed ? html`<p class="note">${t('deal.current', { seed })}</p>` : nothing}`;
}

const dailyRow = ({ t, daily, playToday }: DealChooser) =>
  daily
    ? html`<div class="today">${dailyParagraph(t, daily)}${playToday && plainButton(t('daily.play'), playToday)}</div>`
    : nothing;

export function dealChooser(shown: DealChooser) {
  const { t, rules, pick, newGame, newChallenge } = shown;
  return html`<div class="ways">
    <div>
      ${rules.map((rule) => segmented(t, rule, (value) => pick(rule.name, value)))}
      <div class="actions">${plainButton(t('button.new'), newGame, { isPrimary: true })}${plainButton(t('goal.new'), newChallenge)}</div>
    </div>
    <div>${dailyRow(shown)}${typedDeal(shown)}${unfinishedList(shown)}</div>
  </div>`;
}
