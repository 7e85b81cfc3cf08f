import type { Card } from '../core/cards.js';
import { isSameSpot, type PileKind, type Spot } from '../core/piles.js';
import type { OptionValues } from '../session/shared-options.js';
import type { LegalMove } from '../variant.js';
import { nearest } from './focus.js';
import { dropOf, pileUnder } from './hit.js';
import { distance, type Layout, type Point } from './layout.js';
import { targetsOf, type Table } from './table.js';
import { isQuickDoubleTap, isDoubleTap, isDoublePress, type Lift, type Tap } from './taps.js';

export type InputState =
  | { readonly kind: 'idle'; readonly held?: undefined }
  | { readonly kind: 'selected'; readonly held: Spot }
  | { readonly kind: 'pressed'; readonly held?: Spot; readonly spot: Spot; readonly start: Point }
  | {
      readonly kind: 'dragging';
      readonly held: Spot;
      readonly start: Point;
      readonly offset: Point;
      /** Whether the pointer has moved too far for this to be a tap that slipped. */
      readonly hasStrayed: boolean;
    };

/** What the input acts on. */
export interface InputTarget {
  table(): Table;
  /** The ids of the piles in reading order. */
  order(): readonly string[];
  options(): Pick<OptionValues, 'tap' | 'noDrag'>;
  /** The move of the hint that is showing. */
  hinted(): string | undefined;
  /** Returns false when the host page cancelled the move. */
  play(move: string): boolean;
  /**
   * Reports that the card at `from` cannot go to the pile `to`. Without `to`, nothing can be done at `from`.
   */
  refuse(from: Spot, to?: string): void;
  /** Reports a drop on a pile that does not take the card. The player may simply have changed their mind. */
  miss(from: Spot, to: string): void;
  notePicked(card: Card, change: 'picked' | 'putBack'): void;
}

const IDLE: InputState = { kind: 'idle' };
const DRAG_THRESHOLD_PX = 8;
/** How far a finger may slip in a tap on a card. */
const SLIP_PX = 16;

/** Turns presses, drags and keys into moves. Owns the held card and the focus, and knows no rules. */
export class Input {
  readonly #target: InputTarget;
  #state: InputState = IDLE;
  #focus: Spot;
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
    this.#focus = isOnOffer ? spot : nearest(this.#table, this.#target.order(), spot);
  }

  press(spot: Spot, start: Point): void {
    this.#state = { kind: 'pressed', held: this.#state.held, spot, start };
  }

  carry(point: Point): void {
    const state = this.#state;
    if (state.kind !== 'pressed' && state.kind !== 'dragging') return;
    const { start } = state;
    if (state.kind === 'pressed' && !this.#lifts(state.spot, distance(start, point))) return;
    this.#state = {
      kind: 'dragging',
      held: state.kind === 'pressed' ? state.spot : state.held,
      start,
      offset: { x: point.x - start.x, y: point.y - start.y },
      hasStrayed: (state.kind === 'dragging' && state.hasStrayed) || distance(start, point) > SLIP_PX,
    };
  }

  /** The move that would be made if the player let go now. */
  aim(layout: Layout): LegalMove | undefined {
    const state = this.#state;
    return state.kind === 'dragging' ? dropOf(this.#table, layout, state.held, state.offset) : undefined;
  }

  release(layout: Layout, lift: Lift): void {
    const state = this.#state;
    if (state.kind === 'pressed') {
      this.#state = state.held ? { kind: 'selected', held: state.held } : IDLE;
      this.#tap(state.spot, state.start, lift);
    } else if (state.kind === 'dragging') {
      const drop = this.aim(layout);
      this.#state = IDLE;
      if (drop) this.#play(drop);
      else if (!state.hasStrayed) this.#tap(state.held, state.start, lift);
      else {
        const pile = pileUnder(this.#table, layout, state.held, state.offset);
        if (pile) this.#target.miss(state.held, pile);
      }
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

  #lifts(spot: Spot, travelled: number): boolean {
    return (
      travelled > DRAG_THRESHOLD_PX && !!this.#table.runAt(spot).length && !this.#target.options().noDrag
    );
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

    if (held && !(isDouble && isSameSpot(held, spot))) return this.#tapHolding(held, spot);
    if (spot.index === undefined) return;

    this.#state = IDLE;
    if (this.#hintedMoveOf(spot)?.isPair || !(held || this.#playsAtTap)) this.#pickUp(spot);
    else this.playBest(spot);
    this.#lastTap = tap;
  }

  #tapStock(stock: Spot, tap: Tap): void {
    const isWeighty = this.#table.movesFrom(stock)[0]?.isWeighty;
    if (isWeighty && isDoublePress(this.#lastTap, tap)) return;
    this.#pressStock(stock);
    if (isWeighty) this.#lastTap = tap;
  }

  /**
   * Handles a tap while a card is held. If the tap makes no move, it releases the held card and picks up the
   * tapped card.
   */
  #tapHolding(held: Spot, spot: Spot): void {
    const before = this.#table;
    const alone = before.isQuick && this.#playsAtTap && !isSameSpot(spot, held) && before.tapOn(spot, []);
    if (alone && alone !== 'select') return this.#play(alone);
    this.activate(spot);
    if (this.#table !== before) return;
    this.#state = IDLE;
    if (spot.index !== undefined && !isSameSpot(spot, held)) this.#pickUp(spot);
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
    const move = this.#table.movesFrom(from).find((candidate) => targetsOf(candidate).includes(pile));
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
