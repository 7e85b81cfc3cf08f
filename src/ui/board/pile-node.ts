import { html, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Pile } from '../../core/piles.js';
import type { Translator } from '../../locales/translator.js';
import { cardLabel, pileLabel, pileName } from '../../table/names.js';
import { pileMark } from '../art/index.js';
import { icon } from '../chrome/icons.js';
import { div, names, setAttributes, setLengths } from './nodes.js';
import type { PileSnapshot } from './pile-snapshot.js';

function drawMark(t: Translator, { mark, pass }: Pile) {
  if (mark === 'draw' || mark === 'cleared') return icon(mark === 'draw' ? 'later' : 'star');
  if (mark !== 'refill') return mark && pileMark(mark);
  const refills = pass && pass.total - pass.number;
  return html`${icon(refills === 0 ? 'close' : 'restart')}${refills ? t.number(refills) : ''}`;
}

/** Shows the number of cards in the stock, and which pass this is. Screen readers get both from the stock's label. */
const drawCount = (t: Translator, { cards, count = cards.length, pass }: Pile) =>
  html`<div class="count" part="count" aria-hidden="true">${t.number(count)}${pass && pass.total > 1 ? html`<small dir="auto">${t('stock.pass', pass)}</small>` : ''}</div>`;

/** `keyed` makes a new node each time the streak grows, which restarts the pop-up animation. */
const drawStreak = (t: Translator, streak: number) =>
  keyed(
    streak,
    html`<div class="count streak" part="streak" aria-hidden="true" .style=${`--_streak: ${streak}`}>${`×${t.number(streak)}`}</div>`,
  );

function drawBadge(t: Translator, pile: Pile) {
  const { kind, cards, streak = 0 } = pile;
  if (kind === 'stock') return cards.length ? drawCount(t, pile) : undefined;
  return streak > 1 ? drawStreak(t, streak) : undefined;
}

/** The label that a screen reader speaks when the pile's place has the focus. */
function labelOfPlace(t: Translator, { pile, stockLabel, takesCard }: PileSnapshot): string {
  const top = pile.cards.at(-1);
  if (pile.kind === 'stock') return stockLabel;
  if (top && takesCard) return t('label.put', { pile: pileName(t, pile) });
  return top?.face ? cardLabel(t, top.face, pile, 0) : pileLabel(t, pile);
}

/** A labelled group that contains the pile's place on the table, followed by the pile's cards in order. */
export class PileNode {
  readonly node: HTMLElement;
  /** The place has the role `button` whenever the player can act on the pile itself. */
  readonly place: HTMLElement;

  readonly #part = div();
  readonly #counter: HTMLElement | undefined;
  #drawn: { t: Translator; snapshot: string } | undefined;

  constructor({ kind }: Pile) {
    this.place = div({}, this.#part);
    this.node = div({ role: 'group' }, this.place);
    // The counter is outside the button. Otherwise the button's accessible name would have to contain the counter's
    // exact text.
    if (kind === 'stock' || kind === 'waste')
      this.#counter = this.node.appendChild(div({ class: 'counter' }));
  }

  /** Keeps the counter above the pile's top card, but below any card that flies past. */
  raiseCount(depth: number): void {
    this.#counter?.style.setProperty('z-index', String(depth + 1));
  }

  shows(t: Translator, snapshot: PileSnapshot): boolean {
    return this.#drawn?.t === t && this.#drawn.snapshot === JSON.stringify(snapshot);
  }

  draw(t: Translator, snapshot: PileSnapshot): void {
    const { pile, place, hasGame, focus, isTarget, isAim, takesCard, hasCounts, isLocked } = snapshot;
    const { id, kind, cards, mark, isIdle } = pile;
    const { base, box, cards: places, outlineHeight } = place;
    this.#drawn = { t, snapshot: JSON.stringify(snapshot) };
    setLengths(this.node, { left: base.x, top: base.y, width: box.width, height: box.height });

    const isPlayable = !isLocked && cards.some(({ isMovable }) => isMovable);
    const isButton =
      hasGame && (takesCard || (isIdle ? !!focus : kind === 'stock' || !cards.at(-1)?.isMovable));
    setAttributes(this.node, {
      class: names(
        'group',
        (kind === 'stock' || kind === 'waste') && kind,
        isLocked && 'locked',
        isPlayable && 'playable',
      ),
      'aria-label': pileLabel(t, pile),
      'aria-hidden': isIdle && !isButton && !cards.length && 'true',
    });
    setAttributes(this.place, {
      class: names('place', isAim && 'aim'),
      role: isButton && 'button',
      tabindex: isButton && (focus && focus.index === undefined ? 0 : -1),
      'aria-label': isButton && labelOfPlace(t, snapshot),
      'aria-disabled': isButton && isLocked && 'true',
      'aria-hidden': !isButton && 'true',
    });
    // The last card of a stock may lie face up beside the stock's place.
    const isBare = !cards.length || (kind === 'stock' && places[0].x !== base.x);
    const states = names(!cards.length && 'empty', isTarget && 'target', mark === 'cleared' && mark);
    setAttributes(this.#part, {
      class: names('pile', isBare && 'bare', !!outlineHeight && 'short'),
      part: names('pile', kind, `pile-${id.toLowerCase()}`, states),
    });
    if (outlineHeight) setLengths(this.#part, { '--_outline-height': outlineHeight });
    render(isBare ? drawMark(t, pile) : undefined, this.#part);
    if (!this.#counter) return;
    const counted = cards.findLastIndex(({ face }) => kind === 'waste' || !face);
    setLengths(this.#counter, { left: (places[counted] ?? base).x - base.x });
    render(hasCounts ? drawBadge(t, pile) : undefined, this.#counter);
  }
}
