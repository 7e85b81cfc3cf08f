import type { OptionValues } from '../../session/shared-options.js';
import type { Room } from '../../table/layout.js';
import { div } from './nodes.js';

/** The style sheet gives this length to a custom property that the page has not set. */
const UNSET_PX = 9999;
const SPEEDS: Record<OptionValues['speed'], number> = { normal: 1, slow: 1.8, fast: 0.5, off: 0 };

const lengthOf = (text: string) => (parseFloat(text) < UNSET_PX - 1 ? parseFloat(text) : undefined);

/** Reads the room on the board, and the custom properties that scripts need, in whatever unit they are set. */
export class Gauge {
  readonly #board: HTMLElement;
  readonly #probe = div({ class: 'probe' });
  readonly #observer: ResizeObserver;

  constructor(board: HTMLElement, onChange: () => void) {
    this.#board = board;
    board.append(this.#probe);
    this.#observer = new ResizeObserver(onChange);
  }

  watch(): void {
    for (const node of [this.#board, this.#probe]) this.#observer.observe(node);
  }

  stop(): void {
    this.#observer.disconnect();
  }

  room(): Room {
    const { width, height } = getComputedStyle(this.#probe);
    const { clientWidth, clientHeight } = this.#board;
    return { width: clientWidth, height: clientHeight, gap: lengthOf(width), maxCardWidth: lengthOf(height) };
  }

  /** 0 under reduced motion. */
  moveMs(speed: OptionValues['speed']): number {
    return (parseFloat(getComputedStyle(this.#probe).transitionDuration) || 0) * 1000 * SPEEDS[speed];
  }
}
