import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Card } from '../../core/cards.js';
import { drawingOf, sideOf } from './faces.js';

/**
 * A picture of a card that is `--_w` wide. An undefined card shows the back. The picture has no parts, so that the
 * host page's rules for real cards do not match it, and screen readers skip it.
 */
export const sampleCard = (card: Card | undefined, { isLarge }: { isLarge: boolean }) =>
  html`<span class="card sample ${sideOf(card)}" aria-hidden="true">${card ? guard([card, isLarge], () => drawingOf(card, isLarge)) : nothing}</span>`;
