import { html, render } from 'lit';
import type { Suit } from '../../core/cards.js';
import { isColumn, isFoundation, passesLeft, type Pile } from '../../games/klondike/engine/position.js';
import { pileLabel, pileName, stockLabel } from '../../table/names.js';
import { offersToTake } from '../../table/spot.js';
import { pileMark } from '../art/index.js';
import { icon } from '../chrome/icons.js';
import { div, names, setAttributes, setLengths } from './nodes.js';
import type { Picture } from './picture.js';

const kindOf = (pile: Pile) =>
  isColumn(pile) ? 'column' : isFoundation(pile) ? 'foundation' : pile === 's' ? 'stock' : 'waste';

/** What the pile takes; for the stock, whether and how often it can be turned again. */
function markOf(pile: Pile, { game, t }: Picture) {
  if (pile !== 's') return pile === 'w' ? undefined : pileMark(isColumn(pile) ? 'K' : (pile[1] as Suit));
  if (!game || game.position.stock.length || !game.position.waste.length) return undefined;
  const left = passesLeft(game.position, game.rules);
  return html`${icon(left ? 'restart' : 'close')}${left && left < Infinity ? t.number(left) : ''}`;
}

/** A labelled group that holds a pile's place on the table, and then its cards in order. */
export class PileNode {
  readonly node: HTMLElement;
  /** A button whenever the pile itself can be acted on. */
  readonly place: HTMLElement;

  readonly #pile: Pile;
  readonly #part = div();

  constructor(pile: Pile) {
    this.#pile = pile;
    this.place = div({}, this.#part);
    this.node = div({ class: 'group', role: 'group' }, this.place);
  }

  draw(picture: Picture): void {
    const pile = this.#pile;
    const { t, game, position, layout, focus, held, dragOffset, targets, aim, isLocked } = picture;
    const { base, box, cards } = layout.piles[pile];
    setLengths(this.node, { left: base.x, top: base.y, width: box.width, height: box.height });

    const label = pileLabel(t, position, pile);
    const takesCard = !dragOffset && offersToTake(pile, held);
    const isButton = !!game && (pile === 's' || !cards.length || takesCard);
    const action = takesCard && cards.length ? t('label.put', { pile: pileName(t, pile) }) : label;
    setAttributes(this.node, { 'aria-label': label });
    setAttributes(this.place, {
      class: names('place', aim === pile && 'aim'),
      role: isButton && 'button',
      tabindex: isButton && (focus.pile === pile && !focus.card ? 0 : -1),
      'aria-label': isButton && (pile === 's' ? stockLabel(t, game) : action),
      'aria-disabled': isButton && isLocked && 'true',
      'aria-hidden': !isButton && 'true',
    });
    const states = names(!cards.length && 'empty', targets.includes(pile) && 'target');
    setAttributes(this.#part, {
      class: 'pile',
      part: names('pile', kindOf(pile), `pile-${pile.toLowerCase()}`, states),
    });
    render(cards.length ? undefined : markOf(pile, picture), this.#part);
  }
}
