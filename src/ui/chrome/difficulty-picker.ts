import { html } from 'lit';
import { DIFFICULTIES, type Difficulty } from '../../core/difficulty.js';
import type { Translator } from '../../locales/translator.js';

export interface DifficultyChoice {
  readonly chosen: Difficulty;
  readonly deal: (difficulty: Difficulty) => void;
}

/** Renders a button for each difficulty. Pressing a button deals a game of that difficulty. */
export function difficultyPicker(t: Translator, { chosen, deal }: DifficultyChoice) {
  const choice = (difficulty: Difficulty) =>
    html`<button
      type="button"
      part="button${difficulty === chosen ? ' primary' : ''}"
      aria-pressed=${difficulty === chosen}
      @click=${() => deal(difficulty)}
    >${t(`difficulty.${difficulty}`)}</button>`;
  return html`<div class="difficulties" role="group" aria-label=${t('difficulty')}>${DIFFICULTIES.map(choice)}</div>`;
}
