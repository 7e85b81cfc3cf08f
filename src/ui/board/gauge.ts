import type { OptionValues } from '../../session/shared-options.js';
import type { Box, Point, Room } from '../../table/layout.js';
import { div } from './nodes.js';

/** The style sheet gives this length to a custom property that the page has not set. */
const UNSET_PX = 9999;
const SPEEDS: Record<OptionValues['speed'], number> = { normal: 1, slow: 1.8, fast: 0.5, off: 0 };

const lengthOf = (text: string) => (parseFloat(text) < UNSET_PX - 1 ? parseFloat(text) : undefined);

/** Reads the room on the board, where a pointer is on it, and the custom properties that scripts need. */
export class Gauge {
  readonly #board: HTMLElement;
  readonly #onChange: () => void;
  readonly #probe = div({ class: 'probe' });
  readonly #marks = ['', 'across', 'down', 'across down'].map((side) =>
    div({ class: `corner-mark ${side}` }),
  );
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

  /** The whole game, with its bars, as seen from the board. */
  bounds(): Box {
    const { offsetLeft, offsetTop, offsetParent } = this.#board.parentElement!;
    return {
      x: -offsetLeft,
      y: -offsetTop,
      width: offsetParent?.clientWidth ?? 0,
      height: offsetParent?.clientHeight ?? 0,
    };
  }

  /** Measured afresh from the corners, since an ancestor may be scaled, turned, tilted or scrolled at any moment. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const [origin, across, down, far] = this.#marks.map((mark) => mark.getBoundingClientRect());
    const sides = [across, down].flatMap(({ x, y }) => [x - origin.x, y - origin.y]);
    const alongSides = new DOMMatrix([...sides, origin.x, origin.y]).inverse();
    const pointer = alongSides.transformPoint({ x: clientX, y: clientY });
    // The far corner is at (1, 1), except in perspective. Weighing by where it is takes that out.
    const corner = alongSides.transformPoint(far);
    const [x, y] = [pointer.x / corner.x, pointer.y / corner.y];
    const total = x + y - (pointer.x + pointer.y - 1) / (corner.x + corner.y - 1);
    return { x: (x / total) * this.#board.clientWidth, y: (y / total) * this.#board.clientHeight };
  }

  /** 0 under reduced motion. */
  moveMs(speed: OptionValues['speed']): number {
    return (parseFloat(getComputedStyle(this.#probe).transitionDuration) || 0) * 1000 * SPEEDS[speed];
  }
}
