import { memoized } from '../../core/memo.js';
import type { OptionValues } from '../../session/shared-options.js';
import type { Box, Point, Room } from '../../table/layout.js';
import { div } from './nodes.js';
import { projection, type Projection } from './projection.js';

/** The style sheet uses this length when the host page has not set the custom property. */
const UNSET_PX = 9999;
const SPEEDS: Record<OptionValues['speed'], number> = { normal: 1, slow: 1.8, fast: 0.5, off: 0 };

const lengthOf = (text: string) => (parseFloat(text) < UNSET_PX - 1 ? parseFloat(text) : undefined);

/** Measures the board, the position of a pointer on it, and the CSS custom properties that scripts need. */
export class Measurer {
  readonly #board: HTMLElement;
  readonly #onChange: () => void;
  readonly #probe = div({ class: 'probe' });
  readonly #marks = ['', 'across', 'down', 'across down'].map((side) =>
    div({ class: `corner-mark ${side}` }),
  );
  readonly #projectionFor = memoized<number[], Projection>(() => {
    const [origin, across, down, far] = this.#marks.map((mark) => mark.getBoundingClientRect());
    return projection({ origin, across, down, far }, this.#board.clientWidth, this.#board.clientHeight);
  });
  #observer: ResizeObserver | undefined;

  constructor(board: HTMLElement, onChange: () => void) {
    this.#board = board;
    this.#onChange = onChange;
    board.append(this.#probe, ...this.#marks);
  }

  watch({ ResizeObserver }: typeof globalThis): void {
    this.#observer = new ResizeObserver(this.#onChange);
    for (const node of [this.#board, this.#probe]) this.#observer.observe(node);
  }

  stop(): void {
    this.#observer?.disconnect();
  }

  room(): Room {
    const { width, height } = getComputedStyle(this.#probe);
    const { clientWidth, clientHeight } = this.#board;
    return { width: clientWidth, height: clientHeight, gap: lengthOf(width), maxCardWidth: lengthOf(height) };
  }

  /**
   * The board and the bar above it, in board coordinates. That bar counts because a quick drag to the top row often
   * overshoots.
   */
  bounds(): Box {
    const { offsetTop, clientWidth, clientHeight } = this.#board.parentElement!;
    return { x: 0, y: -offsetTop, width: clientWidth, height: offsetTop + clientHeight };
  }

  /**
   * Converts a pointer's position to board coordinates. The board's box is read every time, because an ancestor
   * may be transformed or scrolled at any moment.
   */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y, width, height } = this.#board.getBoundingClientRect();
    return this.#projectionFor(x, y, width, height)({ x: clientX, y: clientY });
  }

  /** The duration of a card's move. It is 0 when the player prefers reduced motion. */
  moveMs(speed: OptionValues['speed']): number {
    return (parseFloat(getComputedStyle(this.#probe).transitionDuration) || 0) * 1000 * SPEEDS[speed];
  }
}
