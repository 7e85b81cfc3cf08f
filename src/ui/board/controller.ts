import { KlondikeError } from '../../core/errors.js';
import { cardsMoved, formatMove, parseMove, type Move } from '../../games/klondike/engine/moves.js';
import { faceUp, startingPosition, type Position } from '../../games/klondike/engine/position.js';
import type { Translator } from '../../locales/translator.js';
import { changesGame, type Happening } from '../../session/events.js';
import type { Session } from '../../session/session.js';
import { Hand, type Rebuff } from '../../table/input.js';
import { layOut, type Layout, type Point, type Room } from '../../games/klondike/layout.js';
import { cardName } from '../../table/names.js';
import { nearest, offersToTake, runAt, type Spot } from '../../table/spot.js';
import type { Tune } from '../controllers/sounds.js';
import { Board } from './board.js';
import { celebrate } from './celebration.js';
import { Gauge } from './gauge.js';

import type { Picture } from './picture.js';
import { listenToPointers } from './pointer.js';

/** What the table needs from the rest of the element. */
export interface Surroundings {
  readonly t: Translator;
  /** The player may look but not move. */
  readonly isLocked: boolean;
  say(text: string): void;
  sound(tune: Tune): void;
}

const BARE: Position = {
  ...startingPosition(''),
  tableau: Array(7).fill({ down: [], up: [] }) as Position['tableau'],
};

/** Joins the game, the player's hand and the board. */
export class Table {
  readonly board = new Board();
  readonly hand: Hand;
  focus: Spot = { pile: 's' };
  room: Room = { width: 0, height: 0 };
  layout!: Layout;
  moveMs = 0;

  readonly #session: Session;
  readonly #around: Surroundings;
  readonly #gauge = new Gauge(this.board.node, () => this.measure());
  #drawn: Picture | undefined;
  /** Motion that waits for the next drawing. */
  #cue: 'deal' | 'win' | undefined;
  #endShow: (() => void) | undefined;

  constructor(session: Session, around: Surroundings) {
    this.#session = session;
    this.#around = around;
    this.hand = new Hand({
      game: () => session.round!.game,
      settings: () => session.settings,
      play: (move) => this.#play(move),
      rebuff: (reason, spot) => this.#rebuff(reason, spot),
      notePicked: (card, isPicked) =>
        around.say(around.t(isPicked ? 'say.picked' : 'say.putBack', { card: cardName(around.t, card) })),
    });
    listenToPointers(this);
    this.board.node.addEventListener('focusin', ({ target }) => {
      const spot = this.board.spotOf(target);
      if (spot && target !== this.board.nodeAt(this.focus)) this.moveFocus(spot);
    });
  }

  get position(): Position {
    return this.#session.round?.game.position ?? BARE;
  }

  /** Called before anything is changed, as reading a style afterwards would force a layout. */
  readPace(): void {
    this.moveMs = this.#gauge.moveMs(this.#session.settings.speed);
  }

  connect(): void {
    this.#gauge.watch();
  }

  disconnect(): void {
    this.#gauge.stop();
    this.endShow();
    this.letGo();
    this.board.land();
  }

  hear({ name, detail }: Happening): void {
    if (name === 'move' && detail.auto) this.hand.keepUp();
    else if (changesGame(name)) {
      this.hand.drop();
      this.endShow();
      this.#cue = name === 'start' && !detail.moveCount ? 'deal' : undefined;
    }
    if (name === 'undo') this.#followBack(parseMove(detail.moves[0])!);
    if (name === 'win') this.#cue = name;
  }

  /** Lets the hand act, if the player may, and shows the result. */
  act(action: () => void): void {
    const { position } = this;
    this.readPace();
    if (!this.#around.isLocked) action();
    // A move is drawn by the update that it has just asked for.
    if (position === this.position) this.draw();
  }

  letGo(): void {
    this.hand.drop();
    if (this.#drawn) this.draw();
  }

  carry(point: Point): void {
    const { hand, layout, position } = this;
    hand.carry(point);
    const { grip } = hand;
    if (grip.kind !== 'dragging') return;
    if (!this.#drawn?.dragOffset || this.#drawn.aim !== hand.aim(layout)?.to) this.draw();
    else this.board.carry(runAt(position, grip.held), layout.piles[grip.held.pile].cards, grip.offset);
  }

  moveFocus(spot = this.focus): void {
    this.focus = spot;
    this.draw();
    this.board.nodeAt(this.focus).focus({ preventScroll: true });
  }

  endShow(): void {
    this.#endShow?.();
    this.#endShow = undefined;
  }

  /** Cards jump to a new size, since gliding would lag behind the window. */
  measure(): void {
    const room = this.#gauge.room();
    if (this.#drawn && JSON.stringify(room) === JSON.stringify(this.room)) return;
    const isFirstSight = !this.room.width;
    // A scroll bar that comes or goes is no reason to drop a card.
    if (Math.abs(room.width - this.room.width) > room.width / 20) this.hand.drop();
    this.room = room;
    this.readPace();
    this.endShow();
    this.draw(isFirstSight && this.#cue === 'deal');
  }

  draw(isAnimated = true): void {
    const { hand, position, room } = this;
    const { round, settings, rules, advisor } = this.#session;
    const { t, isLocked } = this.#around;
    if (isLocked) hand.drop();
    const { grip, held } = hand;
    const cue = room.width ? this.#cue : undefined;
    if (cue) this.#cue = undefined;

    const layout = (this.layout = layOut(room, { ...settings, draw: rules.draw }, position));
    // A pile that offers to take the held card can hold the focus itself.
    const isOnOffer = !this.focus.card && grip.kind === 'selected' && offersToTake(this.focus.pile, held);
    if (!isOnOffer) this.focus = nearest(position, this.focus);
    const hint = advisor.hint?.reason === 'unwinnable' ? null : parseMove(advisor.hint?.move);
    const hinted = hint && hint.to !== 's' ? cardsMoved(position, { ...rules, draw: 1 }, hint) : [];
    const lit = held ? hand.movesFrom(held) : hint && hint.from !== 's' ? [hint] : [];
    const moveMs = isAnimated && room.width ? this.moveMs : 0;

    this.#drawn = {
      t,
      game: round?.game,
      position,
      layout,
      focus: this.focus,
      held,
      dragOffset: grip.kind === 'dragging' ? grip.offset : undefined,
      hinted,
      targets: lit.map(({ to }) => to),
      aim: hand.aim(layout)?.to,
      isLocked,
      moveMs,
      isDeal: cue === 'deal',
    };
    this.board.draw(this.#drawn);
    if (moveMs && cue === 'win') this.#endShow = celebrate(this.board, room, layout, moveMs);
  }

  #play(move: Move): void {
    const session = this.#session;
    const before = this.focus;
    if (move.from !== 's' && move.to !== 's') {
      this.focus = { pile: move.to, card: faceUp(this.position, move.from).at(-move.count) };
    }
    try {
      if (!session.playMove(formatMove(move))) this.focus = before;
    } catch (error) {
      // Only a game that has reached the limit of moves refuses a legal one.
      if (!(error instanceof KlondikeError)) throw error;
      session.report(error.code, error.message);
      session.commit();
    }
  }

  #followBack({ from, to }: Move): void {
    if (this.focus.pile === to && to !== 's') this.focus = { ...this.focus, pile: from };
  }

  #rebuff(reason: Rebuff, spot: Spot): void {
    const around = this.#around;
    around.say(around.t(`refusal.${reason}`, { card: spot.card ? cardName(around.t, spot.card) : '' }));
    around.sound('refuse');
    const { moveMs } = this;
    if (moveMs) for (const card of runAt(this.position, spot)) this.board.cardNode(card).shake(moveMs * 1.6);
  }
}
