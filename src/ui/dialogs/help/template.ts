import { html, nothing } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { PicturedRule } from '../../../variant.js';
import { sampleCard } from '../../art/sample.js';
import { primaryButton, type Button } from '../../chrome/buttons.js';
import { ruleList, type Figure } from '../../chrome/figures.js';

interface Help {
  readonly t: Translator;
  readonly tutorial: Button | undefined;
  readonly howToPlay: readonly PicturedRule[];
  readonly rules: readonly Figure[];
  readonly scoring: string;
  readonly tips: readonly string[];
  /** The rows for the game's own keys. */
  readonly pileKeys: readonly Figure[];
  /** Says which optional keys work. The game or the host page may not offer them. */
  readonly has: Readonly<Record<'foundation' | 'stock' | 'undo' | 'hint', boolean>>;
}

function keyRows({ t, pileKeys, has }: Help): Figure[] {
  const rows: (Figure | false)[] = [
    ['← → ↑ ↓', t('key.arrows')],
    ...pileKeys,
    [t('key.spaceName'), t('key.space')],
    ['Enter', t('key.enter')],
    has.foundation && ['F', t('key.foundation')],
    has.stock && ['D', t('key.draw')],
    has.undo && ['U, Ctrl+Z', t('button.undo')],
    has.undo && ['Ctrl+Y', t('button.redo')],
    has.hint && ['H', t('button.hint')],
    ['R', t('key.read')],
    ['Esc', t('key.cancel')],
  ];
  return rows.filter((row) => !!row);
}

function picturedRule({ text, piles }: PicturedRule) {
  const pile = ({ cards, spread = 'downwards' }: PicturedRule['piles'][number]) =>
    html`<div class=${spread}>${cards.map((card) => sampleCard(card ?? undefined, { isLarge: true }))}</div>`;
  const picture = piles.length
    ? html`<div class="piles" aria-hidden="true">${piles.map(pile)}</div>`
    : nothing;
  return html`<div class="pictured">${picture}<p>${text}</p></div>`;
}

export function help(shown: Help) {
  const { t, tutorial, howToPlay, rules, scoring, tips } = shown;
  return html`${tutorial ? html`<div class="actions">${primaryButton(tutorial)}</div>` : nothing}
    ${howToPlay.map(picturedRule)}
    ${ruleList(rules)}
    <p>${scoring}</p>
    ${tips.length ? html`<h3>${t('help.tips')}</h3><ul>${tips.map((tip) => html`<li>${tip}</li>`)}</ul>` : nothing}
    <h3>${t('help.keys')}</h3>
    <dl class="keys">
      ${keyRows(shown).map(([keys, meaning]) => html`<div><dt><kbd dir="ltr">${keys}</kbd></dt> <dd>${meaning}</dd></div>`)}
    </dl>`;
}
