import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Card } from '../../core/cards.js';
import { drawingOf, sideOf } from './faces.js';

/**
 * A picture of a card, or without one of a back, as wide as `--_w`. It has no parts, so that no page
 * takes it for a card on the table, and it is not spoken.
 */
export const sampleCard = (card: Card | undefined, { isLarge }: { isLarge: boolean }) =>
  html`<span class="card sample ${sideOf(card)}" aria-hidden="true">${card ? guard([card, isLarge], () => drawingOf(card, isLarge)) : nothing}</span>`;
