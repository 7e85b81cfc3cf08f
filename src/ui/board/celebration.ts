import type { Room } from '../../table/layout.js';
import type { Board } from './board.js';
import { Cascade } from './cascade.js';
import type { Picture } from './picture.js';
import type { WonTable, Show } from './show.js';
import { wheel } from './wheel.js';

const cascade = (won: WonTable): Show => new Cascade(won);

/** From win to win, and round again. */
const PROGRAMME = [cascade, wheel, cascade];

/** The show for a win. It ends by itself, or when it is told to. */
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
    // Once the last card has landed, and in a task of its own, as the winning move also has a dialog to draw.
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
