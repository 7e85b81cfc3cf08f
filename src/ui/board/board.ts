import { DECK, type Card } from '../../core/cards.js';
import {
  columnIndex,
  faceDown,
  faceUp,
  isColumn,
  PILES,
  type Pile,
} from '../../games/klondike/engine/position.js';
import type { Point } from '../../games/klondike/layout.js';
import { cardLabel } from '../../table/names.js';
import { liftable, runAt, type Spot } from '../../table/spot.js';
import { CardNode, type Flight } from './card-node.js';
import { div, names, setAttributes, setLengths } from './nodes.js';
import type { Picture } from './picture.js';
import { PileNode } from './pile-node.js';

/** The wait between two cards of a deal, as a share of a card's flight. */
const DEAL_STAGGER = 0.09;
const AT_ONCE: Flight = { ms: 0 };

function flightOf(pile: Pile, index: number, { moveMs: ms, isDeal, layout }: Picture): Flight {
  if (!isDeal) return { ms };
  if (!isColumn(pile)) return AT_ONCE;
  return {
    ms: ms * 1.4,
    delay: (index * 4 + columnIndex(pile)) * DEAL_STAGGER * ms,
    from: layout.piles.s.base,
  };
}

/** The thirteen piles and the cards in them. Its nodes are in table order; depth alone decides what is on top. */
export class Board {
  readonly node: HTMLElement;

  readonly #piles = new Map(PILES.map((pile) => [pile, new PileNode(pile)]));
  /** By place in the deal, not by card, so that a face-down node gives nothing away. */
  readonly #cards = DECK.map(() => new CardNode());
  #dealt: string[] = [];
  #topDepth = 0;

  constructor() {
    const groups = [...this.#piles.values()].map(({ node }) => node);
    this.node = div({ class: 'board', role: 'application' }, ...groups);
  }

  cardNode(card: Card): CardNode {
    return this.#cards[this.#dealt.indexOf(card)];
  }

  nodeAt({ pile, card }: Spot): HTMLElement {
    return card ? this.cardNode(card).node : this.#piles.get(pile)!.place;
  }

  spotOf(target: EventTarget | null): Spot | undefined {
    const holds = ({ node }: { node: Node }) => node.contains(target as Node);
    const pile = PILES.find((candidate) => holds(this.#piles.get(candidate)!));
    const index = this.#cards.findIndex((card) => holds(card) && card.node.hasAttribute('tabindex'));
    return pile && { pile, card: this.#dealt[index] as Card | undefined };
  }

  draw(picture: Picture): void {
    const { t, game, layout, focus } = picture;
    const hadFocus = this.node.contains((this.node.getRootNode() as ShadowRoot).activeElement);
    this.#dealt = game?.deal.split(' ') ?? [];
    setAttributes(this.node, { 'aria-label': t('label.table') });
    setLengths(this.node, { '--_w': layout.cardWidth, '--_h': layout.cardHeight });
    for (const [pile, node] of this.#piles) {
      node.draw(picture);
      this.#drawCards(pile, node.node, picture);
    }
    // A node loses the focus when it moves to another pile.
    if (hadFocus) this.nodeAt(focus).focus({ preventScroll: true });
  }

  /** A running animation would keep a removed element in memory. */
  land(): void {
    for (const card of this.#cards) card.land();
  }

  /** Moves a dragged run and nothing else, which needs neither layout nor paint. */
  carry(run: readonly Card[], places: readonly Point[], offset: Point): void {
    run.forEach((card, index) => {
      const { x, y } = places.at(index - run.length)!;
      this.cardNode(card).moveTo({ x: x + offset.x, y: y + offset.y }, AT_ONCE);
    });
  }

  #drawCards(pile: Pile, group: HTMLElement, picture: Picture): void {
    const { t, position, layout, focus, held, dragOffset, hinted, targets, aim, isLocked } = picture;
    const { base, cards: places } = layout.piles[pile];
    const hidden = faceDown(position, pile);
    const cards = [...hidden, ...faceUp(position, pile)];
    const movable = liftable(position, pile);
    const run = held?.pile === pile ? runAt(position, held) : [];
    let depthBelow = 0;

    cards.forEach((card, index) => {
      const cardNode = this.cardNode(card);
      const { node } = cardNode;
      const place = places[index];
      const above = places[index + 1];
      const isUp = index >= hidden.length;
      const isBuried = above?.x === place.x && above.y === place.y;
      const isButton = movable.includes(card);
      const isHeld = run.includes(card);
      const isDragged = isHeld && !!dragOffset;
      const isMet = isButton || (isUp && !isBuried);

      // The card that moved last lies over all others, in the air and after.
      const successor = group.children[index + 1];
      const isNewHere = node.parentNode !== group;
      if (successor !== node) group.insertBefore(node, successor ?? null);
      if (isNewHere || isDragged || cardNode.depth <= depthBelow) cardNode.raise(++this.#topDepth);
      depthBelow = cardNode.depth;

      const states = names(
        isHeld && (isDragged ? 'dragging' : 'selected'),
        hinted.includes(card) && 'hinted',
      );
      cardNode.show(isUp ? card : undefined, layout.isLarge, states, isBuried && index > 0);
      setAttributes(node, {
        class: names(
          'holder',
          isButton && !isLocked && 'movable',
          !above && targets.includes(pile) && 'target',
          !above && aim === pile && 'aim',
        ),
        role: isMet && (isButton ? 'button' : 'img'),
        tabindex: isButton && (focus.card === card ? 0 : -1),
        'aria-label': isMet && cardLabel(t, card, pile, cards.length - 1 - index),
        'aria-pressed': isButton && card === run[0] && 'true',
        'aria-disabled': isButton && isLocked && 'true',
        'aria-hidden': !isMet && 'true',
      });
      // Only the strip in view, so that a press on the middle of a button lands on that card.
      setLengths(node, { height: above && isColumn(pile) ? above.y - place.y : layout.cardHeight });
      if (!isDragged) cardNode.moveTo(place, flightOf(pile, index, picture), base);
    });
    if (dragOffset) this.carry(run, places, dragOffset);
  }
}
