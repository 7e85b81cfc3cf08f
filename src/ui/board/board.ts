import type { Pile, Spot } from '../../core/piles.js';
import { bottomUp, type Layout, type Point } from '../../table/layout.js';
import { cardLabel } from '../../table/names.js';
import { offsetOf } from '../../table/stroke.js';
import { isReachable, type Table } from '../../table/table.js';
import { focusInPlace } from '../page.js';
import { CardNode, type Cover } from './card-node.js';
import { AT_ONCE, flightsIn, type FlightOf } from './flights.js';
import { div, names, setAttributes, setLengths } from './nodes.js';
import type { Snapshot } from './snapshot.js';
import { PileNode } from './pile-node.js';
import { snapshotOfPile, type PileSnapshot } from './pile-snapshot.js';

function coverOf(place: Point, above: Point | undefined): Cover | undefined {
  if (!above) return undefined;
  if (above.x !== place.x) return 'beside';
  return above.y === place.y ? 'whole' : 'below';
}

/** Draws the piles and their cards. The nodes are in table order, and only `z-index` decides which card is on top. */
export class Board {
  /**
   * The role is `toolbar` because the Orca screen reader passes arrow keys to a toolbar, but not to a plain
   * `application`.
   */
  readonly node = div({ class: 'board', role: 'toolbar' });

  #piles = new Map<string, PileNode>();
  /** The key is the card's position in the deal, so that the node of a face-down card does not reveal the card. */
  readonly #cards = new Map<number, CardNode>();
  #topDepth = 0;

  cardNode(id: number): CardNode {
    if (!this.#cards.has(id)) this.#cards.set(id, new CardNode());
    return this.#cards.get(id)!;
  }

  nodeAt(table: Table, spot: Spot): HTMLElement | undefined {
    const card = table.cardAt(spot);
    return card ? this.cardNode(card.id).node : this.#piles.get(spot.pile)?.place;
  }

  /** Returns the spot of a node. For a card that cannot take the focus, it returns the spot of the pile. */
  spotOf(table: Table, target: EventTarget | null): Spot | undefined {
    const holds = (node: Node | undefined) => !!node?.contains(target as Node);
    const pile = table.piles.find(({ id }) => holds(this.#piles.get(id)?.node));
    if (!pile) return undefined;
    const index = pile.cards.findIndex(
      (card) => isReachable(card, pile) && holds(this.cardNode(card.id).node),
    );
    return index < 0 ? { pile: pile.id } : { pile: pile.id, index };
  }

  draw(snapshot: Snapshot): void {
    const { t, table, layout, input, focus, isDeal } = snapshot;
    const hadFocus = this.node.contains((this.node.getRootNode() as ShadowRoot).activeElement);
    setAttributes(this.node, { 'aria-label': t('label.table') });
    setLengths(this.node, { '--_w': layout.cardWidth, '--_h': layout.cardHeight });
    this.#updateStage(layout);
    this.#updatePileNodes(table.piles);
    const flightOf = flightsIn(snapshot);
    for (const pile of table.piles) {
      const pileNode = this.#piles.get(pile.id)!;
      const pileSnapshot = snapshotOfPile(pile, snapshot);
      // Skip unchanged piles. A move or a drag changes only two or three of up to thirty piles.
      if (!isDeal && pileNode.shows(t, pileSnapshot)) continue;
      pileNode.draw(t, pileSnapshot);
      this.#drawCards(pileSnapshot, snapshot, flightOf);
    }
    if (!table.game) this.#clearCards();
    this.#stack(snapshot);
    if (input.kind === 'dragging') this.carry(table, input.held, offsetOf(input.stroke));
    // A node loses the focus when it moves to another pile.
    if (hadFocus) focusInPlace(this.nodeAt(table, focus));
  }

  /** Cancels the card animations, because a running animation would keep a removed element in memory. */
  land(): void {
    for (const card of this.#cards.values()) card.land();
  }

  /** Moves only the dragged cards, so that the browser needs no layout and no paint. */
  carry(table: Table, from: Spot, offset: Point): void {
    for (const { id } of table.runAt(from)) this.cardNode(id).carry(offset);
  }

  /** Passes facts about the layout to the styles of dialogs. */
  #updateStage({ footRow, isLarge }: Layout): void {
    const stage = this.node.closest<HTMLElement>('.stage');
    if (!stage) return;
    setLengths(stage, { '--_foot-row': footRow?.height ?? 0 });
    setAttributes(stage, { 'data-face': isLarge ? 'large' : 'classic' });
  }

  #clearCards(): void {
    this.land();
    for (const { carrier } of this.#cards.values()) carrier.remove();
    this.#cards.clear();
  }

  /** Rebuilds the pile nodes when the set of piles changes, which different rules can cause. */
  #updatePileNodes(piles: readonly Pile[]): void {
    if (piles.length === this.#piles.size && piles.every(({ id }) => this.#piles.has(id))) return;
    for (const { node } of this.#piles.values()) node.remove();
    this.#piles = new Map(piles.map((pile) => [pile.id, new PileNode(pile)]));
    this.node.prepend(...[...this.#piles.values()].map(({ node }) => node));
  }

  #drawCards(pileSnapshot: PileSnapshot, { t, moveMs, isDeal }: Snapshot, flightOf: FlightOf): void {
    const { pile, cardHeight, isLarge, heldFrom, focus, hinted, isTarget, isAim, isLocked } = pileSnapshot;
    const group = this.#piles.get(pile.id)!.node;
    const { base, cards: places } = pileSnapshot.place;
    const isRinged = (index: number) =>
      hinted.includes(pile.cards[index]?.id) || (index >= heldFrom && !pileSnapshot.isDragged);

    pile.cards.forEach((card, index) => {
      const { id, face, isMovable, isBlocked } = card;
      const cardNode = this.cardNode(id);
      const { node, carrier } = cardNode;
      const place = places[index];
      const above = places[index + 1];
      const cover = coverOf(place, above);
      const isHeld = index >= heldFrom;
      const isDragged = isHeld && pileSnapshot.isDragged;
      const isAccessible = isMovable || (!!face && cover !== 'whole');

      // The card that moved last stays above all other cards, during and after its flight.
      if (carrier.parentNode !== group || isDragged) cardNode.raise(++this.#topDepth);
      const successor = group.children[index + 1];
      if (successor !== carrier) group.insertBefore(carrier, successor ?? null);

      const states = names(
        isHeld && (isDragged ? 'dragging' : 'selected'),
        hinted.includes(id) && 'hinted',
        isBlocked && 'blocked',
      );
      const isUncovered = pileSnapshot.isDragged && index === heldFrom - 1;
      cardNode.show(face, {
        isLarge,
        states,
        cover: isUncovered ? undefined : cover,
        isLowest: index === 0,
        showsTurn: moveMs > 0 && !isDeal,
      });
      setAttributes(node, {
        class: names(
          'holder',
          isMovable && !isLocked && 'movable',
          !above && isTarget && 'target',
          !above && isAim && 'aim',
          cover === 'below' && isRinged(index) && 'open-below',
          pile.kind === 'column' && isRinged(index - 1) && 'open-above',
        ),
        role: isAccessible && (isMovable ? 'button' : 'img'),
        tabindex: isReachable(card, pile) && (focus?.index === index ? 0 : -1),
        'aria-label': isAccessible && cardLabel(t, face!, pile, pile.cards.length - 1 - index),
        'aria-pressed': index === heldFrom && 'true',
        'aria-disabled': isMovable && isLocked && 'true',
        'aria-hidden': !isAccessible && 'true',
      });
      // The node covers only the visible strip of the card, so that a click on the node's centre hits this card.
      setLengths(node, { height: above && pile.kind === 'column' ? above.y - place.y : cardHeight });
      cardNode.moveTo(place, isDragged ? AT_ONCE : flightOf(pile, index), base);
    });
  }

  /** Makes sure that each card is above the earlier cards of its pile, and above the piles of all lower layers. */
  #stack({ table, layout, input }: Snapshot): void {
    let layer = 0;
    let floor = 0;
    let highest = 0;
    for (const pile of bottomUp(table.piles, layout)) {
      const { layer: pileLayer = 0 } = layout.piles[pile.id];
      if (pileLayer > layer) [layer, floor] = [pileLayer, highest];
      let below = floor;
      for (const [index, { id }] of pile.cards.entries()) {
        const cardNode = this.cardNode(id);
        if (cardNode.depth <= below) cardNode.raise(++this.#topDepth);
        below = cardNode.depth;
        const isDragged =
          input.kind === 'dragging' && input.held.pile === pile.id && index >= input.held.index!;
        if (!isDragged) highest = Math.max(highest, below);
      }
      this.#piles.get(pile.id)!.raiseCount(below);
    }
  }
}
