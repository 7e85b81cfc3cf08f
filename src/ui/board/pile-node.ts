import { html, render } from 'lit';
import { isSameSpot, type Pile, type PileKind, type PileMark } from '../../core/piles.js';
import type { Translator } from '../../locales/translator.js';
import { pileLabel, pileName } from '../../table/names.js';
import { pileMark } from '../art/index.js';
import { icon } from '../chrome/icons.js';
import { div, names, setAttributes, setLengths } from './nodes.js';
import type { Picture } from './picture.js';

function drawMark(t: Translator, mark: PileMark) {
  if (!('refills' in mark)) return pileMark(mark);
  const { refills } = mark;
  return html`${icon(refills ? 'restart' : 'close')}${refills && refills < Infinity ? t.number(refills) : ''}`;
}

/** A labelled group that holds a pile's place on the table, and then its cards in order. */
export class PileNode {
  readonly node: HTMLElement;
  /** A button whenever the pile itself can be acted on. */
  readonly place: HTMLElement;

  readonly #part = div();

  constructor(kind: PileKind) {
    this.place = div({}, this.#part);
    this.node = div(
      { class: names('group', (kind === 'stock' || kind === 'waste') && kind), role: 'group' },
      this.place,
    );
  }

  draw(pile: Pile, { t, table, layout, input, focus, targets, aim, stockLabel, isLocked }: Picture): void {
    const { id, kind, cards, mark } = pile;
    const { base, box } = layout.piles[id];
    setLengths(this.node, { left: base.x, top: base.y, width: box.width, height: box.height });

    const label = pileLabel(t, pile);
    const takesCard = input.kind !== 'dragging' && table.offersToTake(id, input.held);
    const isButton = !!table.game && (kind === 'stock' || !cards.at(-1)?.isMovable || takesCard);
    const action = takesCard && cards.length ? t('label.put', { pile: pileName(t, pile) }) : label;
    setAttributes(this.node, { 'aria-label': label });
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
    render(mark && !cards.length ? drawMark(t, mark) : undefined, this.#part);
  }
}
