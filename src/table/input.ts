import type { Card } from '../core/cards.js';
import { isSameSpot, type PileKind, type Spot } from '../core/piles.js';
import type { OptionValues } from '../session/shared-options.js';
import type { LegalMove } from '../variant.js';
import { nearest } from './focus.js';
import { dropOf, isInside, pileUnder } from './hit.js';
import { distance, type Box, type Layout, type Point } from './layout.js';
import { isSlip, liftsCard, offsetOf, strokeTo, type Stroke } from './stroke.js';
import type { Table } from './table.js';
import { isQuickDoubleTap, isDoubleTap, isDoublePress, type Lift, type Tap } from './taps.js';

export type InputState =
  | { readonly kind: 'idle'; readonly held?: undefined; readonly stroke?: undefined }
  | { readonly kind: 'selected'; readonly held: Spot; readonly stroke?: undefined }
  | { readonly kind: 'pressed'; readonly held?: Spot; readonly stroke: Stroke; readonly spot: Spot }
  | { readonly kind: 'dragging'; readonly held: Spot; readonly stroke: Stroke };

/** What the input acts on. */
export interface InputTarget {
  table(): Table;
  /** The ids of the piles in reading order. */
  order(): readonly string[];
  /** A pointer that is released outside this box makes no move. */
  bounds(): Box;
  options(): Pick<OptionValues, 'tap' | 'noDrag'>;
  /** The move of the hint that is showing. */
  hinted(): string | undefined;
  /** Returns false when the host page cancelled the move. */
  play(move: string): boolean;
  /**
   * Reports that the card at `from` cannot go to the pile `to`. Without `to`, nothing can be done at `from`.
   */
  refuse(from: Spot, to?: string): void;
  notePicked(card: Card, change: 'picked' | 'putBack'): void;
}

const IDLE: InputState = { kind: 'idle' };

/** Turns presses, drags and keys into moves. Owns the held card and the focus, and knows no rules. */
export class Input {
  readonly #target: InputTarget;
  #state: InputState = IDLE;
  #focus: Spot;
  /** The last spot that the player named with a key. */
  #named: Spot | undefined;
  #lastTap: Tap | undefined;
  /** The piles that repeated taps have moved one card away from, so that the next tap tries another pile. */
  #tour: { readonly cardId: number; readonly visited: readonly string[] } | undefined;

  constructor(target: InputTarget) {
    this.#target = target;
    this.#focus = { pile: this.#table.piles[0].id };
  }

  get state(): InputState {
    return this.#state;
  }

  /** The table's one tab stop. */
  get focus(): Spot {
    return this.#focus;
  }

  /**
   * Moves the focus to the nearest spot that can hold it. That includes a pile to which the held card can be
   * sent.
   */
  moveFocus(spot: Spot): void {
    const state = this.#state;
    const isOnOffer =
      spot.index === undefined &&
      state.kind === 'selected' &&
      this.#table.offersToTake(spot.pile, state.held);
    const isNamed = spot === this.#named && this.#table.pile(spot.pile)?.isIdle;
    this.#focus = isOnOffer || isNamed ? spot : nearest(this.#table, this.#target.order(), spot);
  }

  /** Moves the focus to a pile even if it is idle, so that the next key cannot play the card of another pile. */
  goTo(pile: string): void {
    this.#named = this.#table.topOf(pile);
    this.moveFocus(this.#named);
  }

  press(spot: Spot, stroke: Stroke): void {
    this.#state = { kind: 'pressed', held: this.#state.held, spot, stroke };
  }

  carry(point: Point): void {
    const state = this.#state;
    if (!state.stroke) return;
    const stroke = strokeTo(state.stroke, point);
    const isLifted = state.kind === 'pressed' && liftsCard(stroke) && this.#canDrag(state.spot);
    this.#state = isLifted ? { kind: 'dragging', held: state.spot, stroke } : { ...state, stroke };
  }

  /** The move that would be made if the player let go now. */
  aim(layout: Layout): LegalMove | undefined {
    const { kind, held, stroke } = this.#state;
    if (kind !== 'dragging' || !this.#isInBounds(stroke)) return undefined;
    return dropOf(this.#table, layout, held, offsetOf(stroke));
  }

  release(layout: Layout, lift: Lift): void {
    const state = this.#state;
    const { kind, held, stroke } = state;
    if (!stroke) return;
    const drop = this.aim(layout);
    this.#state = kind === 'pressed' && held ? { kind: 'selected', held } : IDLE;
    if (!this.#isInBounds(stroke)) return;
    if (kind === 'pressed') {
      // A thumb may slide a long way in a tap on the stock. A player who slides further is backing out.
      const isNear = distance(stroke.start, stroke.point) < layout.cardHeight;
      const isCardUnderNoDrag = this.#table.runAt(state.spot).length > 0;
      if (isNear || isCardUnderNoDrag) this.#tap(state.spot, stroke.start, lift);
    } else if (drop) this.#play(drop);
    else if (isSlip(stroke, lift.time)) this.#tap(held, stroke.start, lift);
    else {
      const pile = pileUnder(this.#table, layout, held, offsetOf(stroke));
      if (pile && this.#table.offersToTake(pile, held)) this.#target.refuse(held, pile);
    }
  }

  /** Picks up the card at a spot, or puts the held card down there. */
  activate(spot: Spot): void {
    const { held } = this.#state;
    if (this.#table.isStock(spot)) this.#pressStock(spot);
    else if (!held) this.#pickUp(spot);
    else if (spot.pile === held.pile) this.putBack();
    else this.#put(held, spot.pile);
  }

  /**
   * Plays the card at a spot as hinted, or else to its best place. If a card is held, puts that card down
   * there.
   */
  playBest(spot: Spot): void {
    const card = this.#table.cardAt(spot);
    if (this.#state.held || !card) return this.activate(spot);
    const visited = this.#tour?.cardId === card.id ? this.#tour.visited : [];
    const choice = this.#hintedMoveOf(spot) ?? this.#table.tapOn(spot, visited);
    if (!choice) return this.#target.refuse(spot);
    if (choice === 'select') return this.#pickUp(spot);
    this.#play(choice);
    const hasTriedAllPiles = visited.some((pile) => pile === choice.to);
    this.#tour = { cardId: card.id, visited: [...(hasTriedAllPiles ? [] : visited), spot.pile] };
  }

  /** Plays the held card, or else the card at `spot`, to the first pile of the `kind` that takes it. */
  sendTo(spot: Spot, kind: PileKind): void {
    const table = this.#table;
    const from = this.#state.held ?? spot;
    const move = table.movesFrom(from).find(({ to }) => to && table.pile(to)!.kind === kind);
    this.#put(from, move?.to ?? table.firstToTake(kind)!.id);
  }

  putBack(): void {
    const { held } = this.#state;
    const face = held && this.#table.cardAt(held)?.face;
    this.#state = IDLE;
    if (face) this.#target.notePicked(face, 'putBack');
  }

  /** Releases the held card and forgets earlier taps, without an announcement. */
  drop(): void {
    this.#state = IDLE;
    this.#lastTap = undefined;
    this.#tour = undefined;
  }

  /**
   * Call this after an automatic move. If the player holds another card, it stays held, so fast play is not
   * interrupted.
   */
  update(): void {
    const state = this.#state;
    const spots = [state.held, state.kind === 'pressed' ? state.spot : undefined];
    const isGone = (spot: Spot | undefined) => spot?.index !== undefined && !this.#table.runAt(spot).length;
    if (spots.some(isGone)) this.#state = IDLE;
  }

  get #table(): Table {
    return this.#target.table();
  }

  get #playsAtTap(): boolean {
    return this.#target.options().tap === 'move';
  }

  #canDrag(spot: Spot): boolean {
    return !!this.#table.runAt(spot).length && !this.#target.options().noDrag;
  }

  #isInBounds({ point }: Stroke): boolean {
    return isInside(point, this.#target.bounds());
  }

  /** The hinted move, if the spot is one of the cards that the hint highlights. */
  #hintedMoveOf({ pile, index = -1 }: Spot): LegalMove | undefined {
    const hinted = this.#target.hinted();
    const gesture = hinted ? this.#table.gestureFor(hinted) : undefined;
    return gesture?.from.pile === pile && index >= (gesture.from.index ?? Infinity)
      ? gesture.move
      : undefined;
  }

  #tap(spot: Spot, point: Point, lift: Lift): void {
    const tap = { ...lift, pile: spot.pile, point };
    if (this.#table.isStock(spot)) return this.#tapStock(spot, tap);
    const { held } = this.#state;
    const isDouble = (this.#table.isQuick ? isQuickDoubleTap : isDoubleTap)(this.#lastTap, tap);
    // The second half of a double click must not play the card that the first half uncovered.
    if (isDouble && !held) {
      this.#lastTap = undefined;
      return;
    }

    const before = this.#table;
    const isSecondStep = !!held && !(isDouble && isSameSpot(held, spot));
    if (isSecondStep) this.#tapHolding(held, spot);
    else if (spot.index === undefined) return;
    else this.#tapCard(spot, { plays: !!held || this.#playsAtTap });
    const hasPlayed = this.#table !== before;
    this.#lastTap = isSecondStep && !hasPlayed ? undefined : { ...tap, hasPlayedAlone: hasPlayed && !held };
  }

  #tapCard(spot: Spot, { plays }: { plays: boolean }): void {
    this.#state = IDLE;
    if (plays && !this.#hintedMoveOf(spot)?.isPair) this.playBest(spot);
    else this.#pickUp(spot);
  }

  #tapStock(stock: Spot, tap: Tap): void {
    const isWeighty = this.#table.movesFrom(stock)[0]?.isWeighty;
    if (isWeighty && isDoublePress(this.#lastTap, tap)) return;
    this.#pressStock(stock);
    if (isWeighty) this.#lastTap = tap;
  }

  /** If the held card cannot go where the player tapped, it is released, and the tap counts for the tapped card. */
  #tapHolding(held: Spot, spot: Spot): void {
    const table = this.#table;
    if (isSameSpot(spot, held) || table.moveTo(held, spot.pile)) return this.activate(spot);
    const isCard = spot.index !== undefined;
    const choice = isCard && (this.#playsAtTap ? table.tapOn(spot, []) : 'select');
    if (!choice || choice === 'select') this.activate(spot);
    this.#state = IDLE;
    if (choice) this.#tapCard(spot, { plays: this.#playsAtTap });
  }

  #pickUp(spot: Spot): void {
    const [card] = this.#table.runAt(spot);
    if (!card) return this.#target.refuse(spot);
    this.#state = { kind: 'selected', held: spot };
    this.#target.notePicked(card.face!, 'picked');
  }

  #pressStock(stock: Spot): void {
    const [move] = this.#table.movesFrom(stock);
    this.#state = IDLE;
    if (move) this.#play(move);
    else this.#target.refuse(stock);
  }

  #put(from: Spot, pile: string): void {
    const move = this.#table.moveTo(from, pile);
    if (move) this.#play(move);
    else this.#target.refuse(from, pile);
  }

  /**
   * Moves the focus before playing, because an event listener may change the game again before `play`
   * returns.
   */
  #play({ move, to, leavesPlay }: LegalMove): void {
    const before = this.#focus;
    this.#state = IDLE;
    if (to && !leavesPlay) this.#focus = { pile: to, index: this.#table.pile(to)!.cards.length };
    if (!this.#target.play(move)) this.#focus = before;
  }
}
