import type { Point } from '../../table/layout.js';
import { windowOf } from '../page.js';
import { bouncesFrom, LONGEST_PATH_MS, STEP_MS, type Area } from './bounces.js';
import type { CardNode } from './card-node.js';
import type { WonCard, WonTable, WinAnimation } from './win-animation.js';
import { Trails, type Stamp } from './trails.js';

/** All cards are launched within this time, however many there are. */
const LAUNCH_PERIOD_MS = 14_000;
const FADE_MS = 700;
const DURATION_MS = LAUNCH_PERIOD_MS + LONGEST_PATH_MS + FADE_MS;

/** With an exponent below 1, the first cards start far apart and the later cards start closer together. */
const LAUNCH_EXPONENT = 0.7;

/** After a stall, such as in a hidden tab, at most this much of the missed trail is drawn. */
const CATCH_UP_MS = 200;

interface Launch extends WonCard {
  readonly startMs: number;
}

interface Flight {
  readonly startMs: number;
  readonly path: readonly Point[];
  readonly stamp: Stamp;
}

/**
 * The cards bounce on the bottom of the table. If the win dialog covers most of the bottom and leaves room above,
 * they bounce on the dialog instead.
 */
function floorOf({ board, room, layout }: WonTable): number {
  const sheet = board.closest('.stage')?.querySelector<HTMLElement>('.sheet dialog');
  const isInTheWay = sheet && sheet.offsetWidth > room.width * 0.6;
  return isInTheWay && sheet.offsetTop > layout.cardHeight * 1.8 ? sheet.offsetTop : room.height;
}

/** Keyframes are expensive, so only the bounces and every third point are kept. The result looks the same. */
function keyframesOf(cardNode: CardNode, path: readonly Point[]): Keyframe[] {
  const last = path.length - 1;
  return path.flatMap((point, step) => {
    const keyframe = { offset: step / last, transform: cardNode.transformTo(point) };
    // Hide the card at its last step, because a bar may be beside the board and the card would still be visible.
    if (step >= last - 1) return { ...keyframe, opacity: last - step };
    const isKept = step % 3 === 0 || point.y > Math.max(path[step - 1].y, path[step + 1].y);
    return isKept ? keyframe : [];
  });
}

/** The cards jump off their piles one by one, top cards first, and bounce out of view leaving trails. */
export class Cascade implements WinAnimation {
  readonly clock: Animation;

  readonly #window: Window;
  readonly #area: Area;
  readonly #trails: Trails;
  readonly #waiting: Launch[];
  readonly #launched: HTMLElement[] = [];
  readonly #animations: Animation[] = [];
  #flights: Flight[] = [];
  #drawnMs = 0;
  #frame = 0;

  constructor(won: WonTable) {
    const { board, wonCards, room, layout } = won;
    const { cardWidth, cardHeight } = layout;
    this.#window = windowOf(board);
    this.#area = { width: room.width, floor: floorOf(won), cardWidth, cardHeight };
    this.#waiting = [...wonCards]
      .sort((a, b) => a.cardsAbove - b.cardsAbove)
      .map((card, turn) => ({
        ...card,
        startMs: LAUNCH_PERIOD_MS * (turn / wonCards.length) ** LAUNCH_EXPONENT,
      }));
    this.#trails = new Trails(board, room, layout);
    const fading = { opacity: [1, 1, 0], offset: [0, 1 - FADE_MS / DURATION_MS, 1] };
    this.clock = this.#trails.node.animate(fading, { duration: DURATION_MS, fill: 'forwards' });
    this.#frame = this.#window.requestAnimationFrame(this.#draw);
  }

  stop(): void {
    this.#window.cancelAnimationFrame(this.#frame);
    this.clock.cancel();
    this.#trails.remove();
    for (const animation of this.#animations) animation.cancel();
    for (const node of this.#launched) node.removeAttribute('data-leaping');
  }

  readonly #draw = (): void => {
    const now = Number(this.clock.currentTime);
    const since = Math.max(this.#drawnMs, now - CATCH_UP_MS);
    this.#drawnMs = now;
    while (this.#waiting.length && this.#waiting[0].startMs <= now) this.#launch(this.#waiting.shift()!, now);
    this.#flights = this.#flights.filter(({ path, startMs }) => startMs + path.length * STEP_MS > since);
    for (const { path, startMs, stamp } of this.#flights) {
      const stepAt = (ms: number) => Math.max(0, Math.ceil((ms - startMs) / STEP_MS));
      for (const point of path.slice(stepAt(since), stepAt(now))) this.#trails.print(stamp, point);
    }
    if (this.#waiting.length || this.#flights.length)
      this.#frame = this.#window.requestAnimationFrame(this.#draw);
  };

  /**
   * Animates the real card node, so that it keeps the host page's styles. A card that missed its start time is
   * only hidden.
   */
  #launch({ cardNode, startMs, cardsAbove }: Launch, now: number): void {
    const { node } = cardNode;
    const isMissed = now - startMs > CATCH_UP_MS * 3;
    const path = isMissed ? [cardNode.at, cardNode.at] : bouncesFrom(cardNode.at, this.#area, Math.random);
    if (!isMissed) this.#flights.push({ startMs, path, stamp: this.#trails.stampOf(cardNode.part) });
    const timing = { duration: (path.length - 1) * STEP_MS, fill: 'forwards' } as const;
    const animation = node.animate(keyframesOf(cardNode, path), timing);
    animation.currentTime = now - startMs;
    node.toggleAttribute('data-leaping', true);
    this.#launched.push(node);
    this.#animations.push(animation);
    if (!cardsAbove) this.#fadeBackIn(cardNode, now);
  }

  /** The top cards reappear while the trails fade. The cards under them reappear when the animation ends. */
  #fadeBackIn(cardNode: CardNode, now: number): void {
    const home = cardNode.transformTo(cardNode.at);
    const timing = { delay: DURATION_MS - FADE_MS - now, duration: FADE_MS, fill: 'forwards' } as const;
    this.#animations.push(cardNode.node.animate({ transform: [home, home], opacity: [0, 1] }, timing));
  }
}
