import { OnDemand } from '../../core/on-demand.js';
import type { Room } from '../../table/layout.js';
import type { Loader } from '../controllers/loader.js';
import type { Board } from './board.js';
import type { Snapshot } from './snapshot.js';
import type { WinAnimation } from './win-animation.js';

export const WIN_ANIMATIONS = new OnDemand('the celebration', () => import('./win-animations.js'));

/** Plays the animation for a win. The animation ends by itself, or when `end` is called. */
export class Celebration {
  readonly #board: Board;
  readonly #loader: Loader;
  #playedCount = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #animation: WinAnimation | undefined;

  constructor(board: Board, loader: Loader) {
    this.#board = board;
    this.#loader = loader;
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
    const timer = setTimeout(() => {
      this.#loader.load(WIN_ANIMATIONS, (module) => {
        if (!module || this.#timer !== timer) return;
        const animate = module.ANIMATIONS[this.#playedCount++ % module.ANIMATIONS.length];
        this.#begin(animate({ board: board.node, wonCards, room, layout }));
      });
    }, moveMs);
    this.#timer = timer;
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#animation?.stop();
    this.#animation = undefined;
    this.#board.node.removeAttribute('data-show');
  }

  #begin(animation: WinAnimation): void {
    this.#animation = animation;
    this.#board.node.toggleAttribute('data-show', true);
    animation.clock.onfinish = () => this.#animation === animation && this.end();
  }
}
