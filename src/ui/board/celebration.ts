import type { Room } from '../../table/layout.js';
import type { Board } from './board.js';
import { Cascade } from './cascade.js';
import type { Snapshot } from './snapshot.js';
import type { WonTable, WinAnimation } from './win-animation.js';
import { wheel } from './wheel.js';

const cascade = (won: WonTable): WinAnimation => new Cascade(won);

/** Each win plays the next animation in this list, and then the list repeats. */
const ANIMATIONS = [cascade, wheel, cascade];

/** Plays the animation for a win. The animation ends by itself, or when `end` is called. */
export class Celebration {
  readonly #board: Board;
  #playedCount = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #animation: WinAnimation | undefined;

  constructor(board: Board) {
    this.#board = board;
  }

  start({ table, layout, moveMs }: Snapshot, room: Room): void {
    this.end();
    const board = this.#board;
    const wonCards = table.piles.flatMap(({ cards }) =>
      cards.flatMap(({ id, face }, index) =>
        face ? { face, cardNode: board.cardNode(id), cardsAbove: cards.length - 1 - index } : [],
      ),
    );
    if (!wonCards.length) return;
    // Wait until the last card has landed. The separate task also lets the win dialog render first.
    this.#timer = setTimeout(() => this.#begin({ board: board.node, wonCards, room, layout }), moveMs);
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#animation?.stop();
    this.#animation = undefined;
    this.#board.node.removeAttribute('data-show');
  }

  #begin(won: WonTable): void {
    const animation = ANIMATIONS[this.#playedCount++ % ANIMATIONS.length](won);
    this.#animation = animation;
    won.board.toggleAttribute('data-show', true);
    animation.clock.onfinish = () => this.#animation === animation && this.end();
  }
}
