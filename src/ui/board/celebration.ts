import type { Room } from '../../table/layout.js';
import type { Board } from './board.js';
import { Cascade } from './cascade.js';
import type { Picture } from './picture.js';
import type { WonTable, Show } from './show.js';
import { wheel } from './wheel.js';

const cascade = (won: WonTable): Show => new Cascade(won);

/** Each win plays the next animation in this list, and then the list repeats. */
const PROGRAMME = [cascade, wheel, cascade];

/** Plays the animation for a win. The animation ends by itself, or when `end` is called. */
export class Celebration {
  readonly #board: Board;
  #showsGiven = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #show: Show | undefined;

  constructor(board: Board) {
    this.#board = board;
  }

  start({ table, layout, moveMs }: Picture, room: Room): void {
    this.end();
    const board = this.#board;
    const dancers = table.piles.flatMap(({ cards }) =>
      cards.flatMap(({ id, face }, index) =>
        face ? { face, cardNode: board.cardNode(id), under: cards.length - 1 - index } : [],
      ),
    );
    if (!dancers.length) return;
    // Wait until the last card has landed. The separate task also lets the win dialog render first.
    this.#timer = setTimeout(() => this.#begin({ board: board.node, dancers, room, layout }), moveMs);
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#show?.stop();
    this.#show = undefined;
    this.#board.node.removeAttribute('data-show');
  }

  #begin(won: WonTable): void {
    const show = PROGRAMME[this.#showsGiven++ % PROGRAMME.length](won);
    this.#show = show;
    won.board.toggleAttribute('data-show', true);
    show.clock.onfinish = () => this.#show === show && this.end();
  }
}
