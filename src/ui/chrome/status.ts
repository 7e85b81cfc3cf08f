import { html, nothing } from 'lit';
import type { TextKey } from '../../locales/texts.js';
import { today } from '../../session/statistics/days.js';
import type { View } from '../view.js';
import { icon } from './icons.js';

/** Named figures. One without a value is left out. */
export const figures = ({ t }: View, values: [TextKey, string | false][]) =>
  html`<dl>
    ${values.map(([name, value]) => (value ? html`<div><dt>${t(name)}</dt> <dd dir="ltr">${value}</dd></div>` : nothing))}
  </dl>`;

/** The readouts that the scoring calls for, and that the page and the player want. */
export function readouts(view: View) {
  const { t, session } = view;
  const { round, rules, config, settings } = session;
  if (!round || rules.scoring === 'none') return nothing;
  const { score, game, clock } = round;
  const showsScore = view.has('score') && settings.showScore && score !== null;
  const values: [TextKey, string | false][] = [
    ['score', showsScore && t.number(score)],
    [
      'balance',
      showsScore && config.cumulative && rules.scoring === 'vegas' && t.number(session.stats.balance),
    ],
    ['moves', view.has('moves') && t.number(game.moveCount)],
    ['time', view.has('time') && settings.showTime && t.duration(clock.elapsedMs)],
  ];
  return values.some(([, value]) => value) ? figures(view, values) : nothing;
}

export const isTodayWon = ({ session }: View): boolean => session.memory.ledger.daily?.day === today();

/** The name of the deal, which opens the choice of another. */
function dealName(view: View) {
  const { t, session, dialogs } = view;
  const { round, config } = session;
  const mayChoose = view.has('new') && !config.readonly;
  if (!round || !(mayChoose || (round.day && config.ui.length))) return nothing;
  const { day, game } = round;
  const name = day ? t.date(day) : game.seed ? t('deal.named', { seed: game.seed }) : t('deal.exact');
  const isDone = day === today() && isTodayWon(view);
  const content = html`${isDone ? html`${icon('done')}<span class="unseen">${t('daily.done')}</span>` : ''}<span>${name}</span>`;
  return mayChoose
    ? html`<button type="button" class="deal-name" part="deal" aria-haspopup="dialog" @click=${() => dialogs.open('deal')}>${content}</button>`
    : html`<div class="deal-name" part="deal">${content}</div>`;
}

export function status(view: View) {
  const [name, figured] = [dealName(view), readouts(view)];
  const { round, config } = view.session;
  // The row is there before the deal, so that the cards need not shift when it comes.
  if (name === nothing && figured === nothing && (round || !config.ui.length)) return nothing;
  return html`<div class="header" part="header" ?inert=${!!view.dialogs.panel}>
    ${name}<div class="status" part="status">${figured}</div>
  </div>`;
}
