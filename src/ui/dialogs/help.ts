import { html } from 'lit';
import type { View } from '../view.js';
import { valueName } from './settings.js';

/** The rules of the game on the table, one to a label. */
export const rulesInForce = ({ t, session: { rules } }: View) =>
  html`<dl class="rules">
    ${(['draw', 'scoring', 'passes'] as const).map((name) => html`<div><dt>${t(name)}</dt> <dd>${valueName(t, name, rules[name])}</dd></div>`)}
  </dl>`;

export function help(view: View) {
  const { t, session, commands } = view;
  const { draw, scoring, penalties } = session.rules;
  const scoringTexts: string[] = [
    ...(scoring === 'standard' || scoring === 'vegas' ? [`help.${scoring}` as const] : []),
    ...penalties.map((penalty) => (penalty === 'time' ? 'help.time' : (`help.recycle${draw}` as const))),
  ];
  const keys: [string, string, boolean?][] = [
    ['← → ↑ ↓', 'key.arrows'],
    ['1–7, W', 'key.piles'],
    [t('key.spaceName'), 'key.space'],
    ['Enter', 'key.enter'],
    ['F', 'key.foundation'],
    ['D', 'key.draw'],
    ['U, Ctrl+Z', 'button.undo', commands.undo.isOffered],
    ['Ctrl+Y', 'button.redo', commands.redo.isOffered],
    ['H', 'button.hint', commands.hint.isOffered],
    ['R', 'key.read'],
    ['Esc', 'key.cancel'],
  ];
  return html`<p>${t('help.goal')} ${t('help.columns')}</p>
    ${rulesInForce(view)}
    <p>${scoringTexts.map((key) => t(key)).join(' ')}</p>
    <h3>${t('help.tips')}</h3>
    <ul>${([1, 2, 3] as const).map((number) => html`<li>${t(`help.tip${number}`)}</li>`)}</ul>
    <h3>${t('help.keys')}</h3>
    <dl class="keys">
      ${keys.map(([key, meaning, isOffered = true]) => (isOffered ? html`<div><dt><kbd dir="ltr">${key}</kbd></dt> <dd>${t(meaning)}</dd></div>` : ''))}
    </dl>`;
}
