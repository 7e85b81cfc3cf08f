import { html, nothing } from 'lit';
import { parseSeed } from '../../core/deal.js';
import { runOn, today } from '../../session/statistics/days.js';
import type { View } from '../view.js';
import { plainButton } from '../chrome/buttons.js';
import { isTodayWon } from '../chrome/status.js';

function play({ dialogs, director, session }: View, typed: string): void {
  try {
    const seed = parseSeed(typed);
    if (!session.config.readonly) director.dealer.deal({ seed });
    dialogs.open(undefined);
  } catch (error) {
    dialogs.set({ complaint: (error as Error).message });
  }
}

/** Whether today's deal is won, and the run of days. */
export function dailyRun(view: View): string {
  const { t, session } = view;
  const count = runOn(session.memory.ledger.daily, today());
  return `${t(isTodayWon(view) ? 'daily.done' : 'daily.open')} ${count ? t('daily.run', { count }) : ''}`;
}

/** The way back to today's deal, on a page that has one and while another is on the table. */
export function todayButton(view: View) {
  const { config, round, displaced } = view.session;
  if (config.seed !== 'daily' || config.readonly || round?.day === today()) return nothing;
  // A game of today's deal that was only just left goes on where it was.
  const isJustLeft = displaced?.day === today() && !round?.isBegun && !config.noUndo;
  return plainButton(view.t('daily.play'), () => {
    if (!isJustLeft) return play(view, 'daily');
    view.session.undo();
    view.dialogs.open(undefined);
  });
}

export function dealChooser(view: View) {
  const { t, session } = view;
  // Not a form, which a sandboxed frame would refuse to submit.
  const submit = ({ target }: Event) =>
    play(view, (target as Element).closest('dialog')!.querySelector('input')!.value);
  function onKey(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    submit(event);
  }
  return html`${session.config.seed === 'daily' ? html`<p>${dailyRun(view)}</p>` : nothing}
    <label class="field">${t('deal.field')}<input
      autocomplete="off"
      .value=${session.round?.game.seed ?? ''}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      @keydown=${onKey}
    /></label>
    ${view.dialogs.complaint ? html`<p role="alert" lang="en" dir="ltr">${view.dialogs.complaint}</p>` : nothing}
    <div class="actions">${plainButton(t('deal.play'), submit, true)}${todayButton(view)}</div>`;
}
