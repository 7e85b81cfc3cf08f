import { html, nothing } from 'lit';
import type { Card } from '../../core/cards.js';
import { drawingOf, sideOf } from './faces.js';

/**
 * A picture of a card, or without one of a back, as wide as `--_w`. It has no parts, so that no page
 * takes it for a card on the table, and it is not spoken.
 */
export const sampleCard = (card: Card | undefined, { isLarge }: { isLarge: boolean }) =>
  html`<span class="card sample ${sideOf(card)}" aria-hidden="true">${card ? html`<svg viewBox="0 0 100 140">${drawingOf(card, isLarge)}</svg>` : nothing}</span>`;
