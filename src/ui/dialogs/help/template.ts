import { html, nothing } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { PicturedRule } from '../../../variant.js';
import { sampleCard } from '../../art/sample.js';
import { primaryButton, type Button } from '../../chrome/buttons.js';
import { ruleList, type Figure } from '../../chrome/figures.js';
import type { Tab } from '../shared/tabs.js';

interface Help {
  readonly t: Translator;
  readonly tutorial: Button | undefined;
  /** The goal of a challenge, for which a small frame has no other room. Empty in an ordinary game. */
  readonly goal: string;
  readonly howToPlay: readonly PicturedRule[];
  readonly rules: readonly Figure[];
  readonly scoring: string;
  readonly tips: readonly string[];
  /** Explains tapping, dragging and right-clicking. */
  readonly gestures: readonly string[];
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

const bullets = (texts: readonly string[]) => html`<ul>${texts.map((text) => html`<li>${text}</li>`)}</ul>`;

const rulesSection = ({ goal, tutorial, howToPlay, rules, scoring }: Help) =>
  html`${goal ? html`<p><strong>${goal}</strong></p>` : nothing}
    ${tutorial ? html`<div class="actions">${primaryButton(tutorial)}</div>` : nothing}
    ${howToPlay.map(picturedRule)}
    ${ruleList(rules)}
    <p>${scoring}</p>`;

const controlsSection = (shown: Help) =>
  html`${bullets(shown.gestures)}
    <h3>${shown.t('help.keys')}</h3>
    <dl class="keys">
      ${keyRows(shown).map(([keys, meaning]) => html`<div><dt><kbd dir="ltr">${keys}</kbd></dt> <dd>${meaning}</dd></div>`)}
    </dl>`;

export function sections(shown: Help): Tab[] {
  const { t, goal, tutorial, howToPlay, scoring, tips } = shown;
  // A game that is made with the kit need not have written any rules or tips.
  const hasRules = !!goal || !!tutorial || howToPlay.length > 0 || !!scoring;
  return [
    hasRules && { name: 'rules', label: t('button.rules'), content: rulesSection(shown) },
    { name: 'controls', label: t('help.controls'), content: controlsSection(shown) },
    tips.length > 0 && { name: 'tips', label: t('help.tips'), content: bullets(tips) },
  ].filter((tab) => !!tab);
}
