import type { ReactiveController, ReactiveElement } from 'lit';
import type { CardGame } from '../../core/game.js';
import { memoized } from '../../core/memo.js';
import { effectOfLastMove, type Spot } from '../../core/piles.js';
import { isGoalMissed } from '../../session/challenge.js';
import { changesGame, type GameEvent } from '../../session/events.js';
import type { Model } from '../../session/model.js';
import type { OptionValues } from '../../session/shared-options.js';
import { afterUndo } from '../../table/focus.js';
import { highlightsOf } from '../../table/highlights.js';
import { Input, type InputState } from '../../table/input.js';
import type { Layout, Point, Room } from '../../table/layout.js';
import { cardName } from '../../table/names.js';
import { offsetOf } from '../../table/stroke.js';
import { Table } from '../../table/table.js';
import { focusInPlace, windowOf } from '../page.js';
import type { Loader } from '../controllers/loader.js';
import { Board } from './board.js';
import { Celebration } from './celebration.js';
import { Measurer } from './measurer.js';
import type { Snapshot } from './snapshot.js';
import { playMove, type MoveDependencies } from './player-moves.js';
import { Pointers, type Surface } from './pointer.js';

interface Dependencies
  extends MoveDependencies, Pick<Model, 'variant' | 'options' | 'switcher' | 'advisor' | 'autoplay'> {
  readonly loader: Loader;
  /** Whether a dialog lies over the table. */
  readonly isCovered: () => boolean;
  readonly say: (text: string) => void;
}

/** Connects the game, the player's input and the board. */
export class BoardController implements ReactiveController, Surface {
  readonly input: Input;

  readonly #host: ReactiveElement;
  readonly #deps: Dependencies;
  readonly #board = new Board();
  readonly #celebration: Celebration;
  readonly #measurer = new Measurer(this.#board.node, () => this.#measure());
  readonly #pointers: Pointers;
  readonly #tableOf = memoized((game: CardGame | null) => new Table(this.#deps.variant, game));
  readonly #layoutOf = memoized((room: Room, { piles }: Table, values: OptionValues) =>
    this.#deps.variant.layout(room, piles, values),
  );
  #room: Room = { width: 0, height: 0 };
  #isDocked = false;
  #moveMs = 0;
  /** The last snapshot that was drawn, and the values that it was computed from. */
  #drawn: { snapshot: Snapshot; sources: readonly unknown[] } | undefined;
  /** The animation that the next draw will start. */
  #pendingAnimation: 'deal' | 'win' | undefined;

  constructor(host: ReactiveElement, deps: Dependencies) {
    const { options, translator, say } = deps;
    this.#host = host;
    this.#deps = deps;
    this.#celebration = new Celebration(this.#board, deps.loader);
    this.input = new Input({
      table: () => this.table,
      order: () => this.layout.order,
      bounds: () => this.#measurer.bounds(),
      options: () => options.current,
      hinted: () => this.#hinted,
      play: (move) => playMove(deps, move),
      refuse: (from, to) => this.#refuse(from, to),
      notePicked: (card, change) =>
        say(translator()(`say.${change}`, { card: cardName(translator(), card) })),
    });
    this.#pointers = new Pointers(this, this.#measurer);
    this.node.addEventListener('focusin', ({ target }) => {
      const spot = this.spotOf(target);
      if (spot && target !== this.#board.nodeAt(this.table, this.input.focus)) this.moveFocus(spot);
    });
    host.addController(this);
  }

  get node(): HTMLElement {
    return this.#board.node;
  }

  get table(): Table {
    const { scenes } = this.#deps;
    return this.#tableOf(scenes.game);
  }

  get layout(): Layout {
    const { options } = this.#deps;
    return this.#layoutOf(this.#room, this.table, options.current);
  }

  /** How long a card takes to fly. */
  get moveMs(): number {
    return this.#moveMs;
  }

  get inputKind(): InputState['kind'] {
    const { state } = this.input;
    return state.kind;
  }

  /** True when the player can see the cards but cannot move them. */
  get isLocked(): boolean {
    const { session, options, switcher, scenes, commands } = this.#deps;
    const { attempt } = session;
    const scene = scenes.current;
    if (scene?.kind === 'review') return !scene.highlightedMove || !commands.playOn.isOffered();
    if (scene) return scene.kind === 'replay' || !scene.lesson;
    // A move during the automatic finish could throw a certain win away.
    const isOver = !attempt || attempt.isWon || attempt.isFinishing || isGoalMissed(attempt);
    return isOver || options.current.readonly || switcher.isDealing;
  }

  hostConnected(): void {
    this.#measurer.watch(windowOf(this.#host));
  }

  hostDisconnected(): void {
    this.#measurer.stop();
    this.#pointers.stop();
    this.endCelebration();
    this.cancelInput();
    this.#board.land();
  }

  hostUpdate(): void {
    this.#readMoveDuration();
  }

  hostUpdated(): void {
    const { scenes, isCovered } = this.#deps;
    if (scenes.showsPause || isCovered()) this.input.drop();
    // The dock takes room from the cards. Measure now, or the cards would be drawn at the old size first.
    const isDocked = !!scenes.current;
    if (!this.#host.hasUpdated || isDocked !== this.#isDocked) this.#measure();
    this.#isDocked = isDocked;
    this.#draw();
  }

  handle({ name, detail }: GameEvent): void {
    const { input, table } = this;
    // The board shows a scene, or no game. If this event ends the scene, `changeScene` is called next.
    if (this.#deps.scenes.current || !table.game) return;
    if (name === 'move' && detail.auto) input.update();
    else if (changesGame(name)) {
      input.drop();
      this.endCelebration();
      this.#pendingAnimation = name === 'start' && !detail.moveCount ? 'deal' : undefined;
    }
    if (name === 'start') this.#refocusIfReplaced();
    if (name === 'undo') {
      const undone = effectOfLastMove(this.#deps.variant, table.game.play(detail.moves[0]));
      input.moveFocus(afterUndo(input.focus, undone));
    }
    if (name === 'win') this.#pendingAnimation = name;
  }

  /** Call this when a scene opens, advances or closes. */
  changeScene(animation: 'deal' | 'win' | undefined): void {
    this.input.drop();
    this.endCelebration();
    this.#pendingAnimation = animation;
  }

  spotOf(target: EventTarget | null): Spot | undefined {
    return this.#board.spotOf(this.table, target);
  }

  act(action: () => void): void {
    const { table } = this;
    this.#readMoveDuration();
    if (!this.isLocked) action();
    // If the action made a move, the update that the move requested will draw it.
    if (table === this.table) this.#draw();
  }

  sendToFoundation(spot: Spot | null): void {
    const { input, table } = this;
    const { scenes, autoplay } = this.#deps;
    this.act(() => {
      input.drop();
      if (spot && table.pile(spot.pile)!.cards.length) {
        if (table.firstToTake('foundation') && table.runAt(spot).length) input.sendTo(spot, 'foundation');
      } else if (!scenes.current) autoplay.playSafeCards();
    });
  }

  putBack(): void {
    this.act(() => this.input.putBack());
  }

  cancelInput(): void {
    this.input.drop();
    if (this.#drawn) this.#draw();
  }

  carry(point: Point): void {
    const { input, table, layout } = this;
    input.carry(point);
    const { state } = input;
    if (state.kind !== 'dragging') return;
    const shown = this.#drawn?.snapshot;
    if (shown?.input.kind !== 'dragging' || shown.aim !== input.aim(layout)?.to) this.#draw();
    else this.#board.carry(table, state.held, offsetOf(state.stroke));
  }

  moveFocus(spot = this.input.focus): void {
    this.input.moveFocus(spot);
    this.#draw();
    focusInPlace(this.#board.nodeAt(this.table, this.input.focus));
  }

  endCelebration(): void {
    this.#celebration.end();
  }

  /** The highlighted move. */
  get #hinted(): string | undefined {
    const { scenes, advisor } = this.#deps;
    return scenes.current ? scenes.current.highlightedMove : advisor.hint?.move;
  }

  /** Call this before changing the DOM, because reading a style afterwards would force a layout. */
  #readMoveDuration(): void {
    const { options } = this.#deps;
    this.#moveMs = this.#measurer.moveMs(options.current.speed);
  }

  /** After a resize the cards move without animation, because an animation would lag behind the window. */
  #measure(): void {
    const room = this.#measurer.room();
    if (this.#drawn && JSON.stringify(room) === JSON.stringify(this.#room)) return;
    // A small change of width, such as a scroll bar appearing, does not cancel a drag.
    if (Math.abs(room.width - this.#room.width) > room.width / 20) this.input.drop();
    this.#room = room;
    this.#readMoveDuration();
    this.endCelebration();
    this.#draw({ isAnimated: this.#pendingAnimation === 'deal' });
  }

  /** Draws the board, unless nothing on it has changed. For example, a tick of the clock draws nothing. */
  #draw({ isAnimated } = { isAnimated: true }): void {
    const { variant, options, translator } = this.#deps;
    const { input, table, layout } = this;
    const room = this.#room;
    const isLocked = this.isLocked;
    if (isLocked) input.drop();
    input.moveFocus(input.focus);
    const animation = room.width ? this.#pendingAnimation : undefined;
    const t = translator();
    const sources = [t, layout, input.state, input.focus, this.#hinted, isLocked];
    if (!animation && this.#drawn?.sources.every((source, index) => source === sources[index])) return;

    const snapshot: Snapshot = {
      t,
      table,
      layout,
      input: input.state,
      focus: input.focus,
      ...highlightsOf(table, input.state, this.#hinted),
      aim: input.aim(layout)?.to,
      stockLabel: table.game ? variant.speech.stock(t, table.game) : '',
      hasCounts: options.current.ui.length > 0,
      isLocked,
      moveMs: isAnimated && room.width ? this.#moveMs : 0,
      isDeal: animation === 'deal',
    };
    if (animation) this.#pendingAnimation = undefined;
    this.#drawn = { snapshot, sources };
    this.#board.draw(snapshot);
    if (animation === 'win' && snapshot.moveMs) this.#celebration.start(snapshot, room);
  }

  /** Moves the focus to the pile if the focused spot holds a different card in the new game. */
  #refocusIfReplaced(): void {
    const { input, table } = this;
    const { focus } = input;
    const shown = this.#drawn?.snapshot.table;
    if (shown?.cardAt(focus)?.face !== table.cardAt(focus)?.face) input.moveFocus({ pile: focus.pile });
  }

  #refuse(from: Spot, to?: string): void {
    const { table } = this;
    const { variant, translator, refuse } = this.#deps;
    refuse(variant.speech.refusal(translator(), table.game!, from, to));
    if (!this.#moveMs) return;
    for (const { id } of table.runAt(from)) this.#board.cardNode(id).shake(this.#moveMs * 1.6);
  }
}
