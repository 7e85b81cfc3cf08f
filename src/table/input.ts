import { KING, rankOf, type Card } from '../core/cards.js';
import type { Game } from '../games/klondike/engine/game.js';
import {
  DRAW,
  movesOfRun,
  RECYCLE,
  refusalOf,
  type Move,
  type Refusal,
} from '../games/klondike/engine/moves.js';
import {
  faceDown,
  foundationOf,
  isColumn,
  isFoundation,
  type Pile,
} from '../games/klondike/engine/position.js';
import type { Settings } from '../session/settings.js';
import { dropOf } from './hit.js';
import type { Layout, Point } from '../games/klondike/layout.js';
import { runAt, type Spot } from './spot.js';

export type Grip =
  | { readonly kind: 'idle' }
  | { readonly kind: 'selected'; readonly held: Spot }
  | { readonly kind: 'pressed'; readonly held?: Spot; readonly spot: Spot; readonly start: Point }
  | { readonly kind: 'dragging'; readonly held: Spot; readonly start: Point; readonly offset: Point };

/** Why the hand did not do as it was asked. */
export type Rebuff = Exclude<Refusal, 'stock-not-empty'> | 'nowhere';

/** What the hand acts on. */
export interface Player {
  game(): Game;
  settings(): Pick<Settings, 'tap' | 'noDrag'>;
  play(move: Move): void;
  rebuff(reason: Rebuff, spot: Spot): void;
  notePicked(card: Card, isPicked: boolean): void;
}

const IDLE: Grip = { kind: 'idle' };
const DRAG_THRESHOLD_PX = 8;
const DOUBLE_TAP_MS = 400;
/** How far a finger may slip in a tap, or land from its last one in a double tap. */
const SLIP_PX = 16;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns presses, drags and keys into moves. It knows no rules but those it asks the engine for. */
export class Hand {
  grip: Grip = IDLE;

  readonly #player: Player;
  #hasStrayed = false;
  #lastTap: { readonly point: Point; readonly time: number } | undefined;
  /** Where the card that was last played to its best place has been, so that it can try the next. */
  #tour: { readonly card: Card; readonly piles: readonly Pile[] } | undefined;

  constructor(player: Player) {
    this.#player = player;
  }

  /** The card that is picked up, whether it is selected or dragged. */
  get held(): Spot | undefined {
    return this.grip.kind === 'idle' ? undefined : this.grip.held;
  }

  /** The legal moves of the run at a spot. */
  movesFrom(spot: Spot | undefined): Move[] {
    const count = spot ? this.#runAt(spot).length : 0;
    const { position, rules } = this.#player.game();
    return count ? movesOfRun(position, rules, spot!.pile, count) : [];
  }

  press(spot: Spot, start: Point): void {
    this.grip = { kind: 'pressed', held: this.held, spot, start };
    this.#hasStrayed = false;
  }

  carry(point: Point): void {
    const { grip } = this;
    if (grip.kind !== 'pressed' && grip.kind !== 'dragging') return;
    const { start } = grip;
    this.#hasStrayed ||= distance(start, point) > SLIP_PX;
    const held = grip.kind === 'pressed' ? grip.spot : grip.held;
    const isLifted =
      grip.kind === 'dragging' ||
      (distance(start, point) > DRAG_THRESHOLD_PX &&
        this.#runAt(held).length &&
        !this.#player.settings().noDrag);
    if (isLifted)
      this.grip = { kind: 'dragging', held, start, offset: { x: point.x - start.x, y: point.y - start.y } };
  }

  /** The move that letting go now would make. */
  aim(layout: Layout): Move | undefined {
    const { grip } = this;
    return grip.kind === 'dragging' ? dropOf(layout, this.movesFrom(grip.held), grip.offset) : undefined;
  }

  release(layout: Layout, time: number): void {
    const { grip } = this;
    const drop = this.aim(layout);
    if (grip.kind === 'dragging') this.grip = IDLE;
    if (drop) this.#player.play(drop);
    else if (grip.kind === 'dragging' && !this.#hasStrayed) this.#tap(grip.held, grip.start, time);
    if (grip.kind !== 'pressed') return;
    this.grip = grip.held ? { kind: 'selected', held: grip.held } : IDLE;
    this.#tap(grip.spot, grip.start, time);
  }

  /** Picks up the card at a spot, or puts the held one down there. */
  activate(spot: Spot): void {
    const { held } = this;
    if (spot.pile === 's') this.turnStock();
    else if (!held) this.#pickUp(spot);
    else if (spot.pile === held.pile) this.putBack();
    else this.#put(held, spot.pile);
  }

  /** Plays the card at a spot to its best place, or puts the held one down there. */
  playBest(spot: Spot): void {
    const { pile, card } = spot;
    if (this.held || pile === 's' || !card) return this.activate(spot);
    const tried = this.#tour?.card === card ? this.#tour.piles : [];
    const isSettledKing = rankOf(card) === KING && isColumn(pile) && !faceDown(this.#position, pile).length;
    // Columns are tried from the card's own towards the right, and round.
    const turnOf = ({ to }: Move) => (isFoundation(to) ? 0 : isColumn(pile) && to < pile ? 2 : 1);
    const moves = this.movesFrom(spot)
      .filter(({ to }) => isFoundation(to) || tried.length || !isSettledKing)
      .sort((a, b) => turnOf(a) - turnOf(b));
    const untried = moves.find(({ to }) => !tried.includes(to));
    const move = untried ?? moves[0];
    if (!move) return this.#player.rebuff('nowhere', spot);
    this.#player.play(move);
    this.#tour = { card, piles: [...(untried ? tried : []), pile] };
  }

  playHome(spot: Spot): void {
    const run = this.held ?? spot;
    if (run.card) this.#put(run, foundationOf(run.card));
    else this.#player.rebuff('no-such-card', spot);
  }

  turnStock(): void {
    this.grip = IDLE;
    this.#attempt(this.#position.stock.length ? DRAW : RECYCLE, { pile: 's' });
  }

  putBack(): void {
    const card = this.held?.card;
    this.grip = IDLE;
    if (card) this.#player.notePicked(card, false);
  }

  /** Lets go of everything, without a word. */
  drop(): void {
    this.grip = IDLE;
    this.#lastTap = this.#tour = undefined;
  }

  /** A card moved by itself. A grip on another survives it, so that fast play is not dropped. */
  keepUp(): void {
    const { grip } = this;
    const spots = [this.held, grip.kind === 'pressed' ? grip.spot : undefined];
    if (spots.some((spot) => spot?.card && !this.#runAt(spot).length)) this.grip = IDLE;
  }

  get #position() {
    return this.#player.game().position;
  }

  #runAt(spot: Spot): readonly Card[] {
    return runAt(this.#position, spot);
  }

  #tap(spot: Spot, point: Point, time: number): void {
    const last = this.#lastTap;
    const isDouble = !!last && time - last.time < DOUBLE_TAP_MS && distance(last.point, point) < SLIP_PX;
    const { held } = this;
    if (spot.pile === 's') return this.turnStock();
    // The second half of a double click must not play the card that the first half uncovered.
    if (isDouble && !held) return;

    if (held && !(isDouble && held.card === spot.card)) return this.#tapHolding(held, spot);
    if (!spot.card) return;

    this.grip = IDLE;
    if (held || this.#player.settings().tap === 'move') this.playBest(spot);
    else this.#pickUp(spot);
    this.#lastTap = { point, time };
  }

  /** A tap that makes no move lets the held card go, and picks up the one that was tapped instead. */
  #tapHolding(held: Spot, spot: Spot): void {
    const before = this.#player.game();
    this.activate(spot);
    if (this.#player.game() !== before) return;
    this.grip = IDLE;
    if (spot.card && spot.card !== held.card) this.#pickUp(spot);
  }

  #pickUp(spot: Spot): void {
    if (!this.#runAt(spot).length) return this.#player.rebuff('no-such-card', spot);
    this.grip = { kind: 'selected', held: spot };
    this.#player.notePicked(spot.card!, true);
  }

  /** Any foundation stands for the one of the card's suit. */
  #put(run: Spot, pile: Pile): void {
    const to = isFoundation(pile) ? foundationOf(run.card!) : pile;
    this.#attempt({ from: run.pile, to, count: this.#runAt(run).length }, run);
  }

  #attempt(move: Move, spot: Spot): void {
    const refusal = refusalOf(this.#position, this.#player.game().rules, move);
    if (refusal) return this.#player.rebuff(refusal as Rebuff, spot);
    this.grip = IDLE;
    this.#player.play(move);
  }
}
