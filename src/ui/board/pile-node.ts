import { html, render } from 'lit';
import { isSameSpot, type Pile } from '../../core/piles.js';
import type { Translator } from '../../locales/translator.js';
import { pileLabel, pileName } from '../../table/names.js';
import { pileMark } from '../art/index.js';
import { icon } from '../chrome/icons.js';
import { div, names, setAttributes, setLengths } from './nodes.js';
import type { Picture } from './picture.js';

function drawMark(t: Translator, { mark, refills }: Pile) {
  if (mark !== 'refill') return mark && pileMark(mark);
  return html`${icon(refills === 0 ? 'close' : 'restart')}${refills ? t.number(refills) : ''}`;
}

/** The cards in a stock, and how often it can be filled again. Its label says the same. */
const drawCount = (t: Translator, { cards, refills }: Pile) =>
  html`<div class="count" part="count" aria-hidden="true">${t.number(cards.length)}${refills === undefined ? '' : html`${icon('restart')}${t.number(refills)}`}</div>`;

/** A labelled group that holds a pile's place on the table, and then its cards in order. */
export class PileNode {
  readonly node: HTMLElement;
  /** A button whenever the pile itself can be acted on. */
  readonly place: HTMLElement;

  readonly #part = div();
  readonly #counter = div({ class: 'counter' });

  constructor({ kind }: Pile) {
    this.place = div({}, this.#part, ...(kind === 'stock' ? [this.#counter] : []));
    this.node = div({ role: 'group' }, this.place);
  }

  /** Keeps the count over the top card, and under any that flies past. */
  raiseCount(depth: number): void {
    this.#counter.style.zIndex = String(depth + 1);
  }

  draw(
    pile: Pile,
    { t, table, layout, input, focus, targets, aim, stockLabel, hasCounts, isLocked }: Picture,
  ): void {
    const { id, kind, cards } = pile;
    const { base, box } = layout.piles[id];
    setLengths(this.node, { left: base.x, top: base.y, width: box.width, height: box.height });

    const label = pileLabel(t, pile);
    const takesCard = input.kind !== 'dragging' && table.offersToTake(id, input.held);
    const isButton = !!table.game && (kind === 'stock' || !cards.at(-1)?.isMovable || takesCard);
    const action = takesCard && cards.length ? t('label.put', { pile: pileName(t, pile) }) : label;
    const kindClass = (kind === 'stock' || kind === 'waste') && kind;
    setAttributes(this.node, { class: names('group', kindClass, isLocked && 'locked'), 'aria-label': label });
    setAttributes(this.place, {
      class: names('place', aim === id && 'aim'),
      role: isButton && 'button',
      tabindex: isButton && (isSameSpot(focus, { pile: id }) ? 0 : -1),
      'aria-label': isButton && (kind === 'stock' ? stockLabel : action),
      'aria-disabled': isButton && isLocked && 'true',
      'aria-hidden': !isButton && 'true',
    });
    const states = names(!cards.length && 'empty', targets.includes(id) && 'target');
    setAttributes(this.#part, {
      class: 'pile',
      part: names('pile', kind, `pile-${id.toLowerCase()}`, states),
    });
    render(cards.length ? undefined : drawMark(t, pile), this.#part);
    if (kind === 'stock') render(hasCounts && cards.length ? drawCount(t, pile) : undefined, this.#counter);
  }
}
