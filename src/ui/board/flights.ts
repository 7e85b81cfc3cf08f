// The timing of card animations.
import type { Pile } from '../../core/piles.js';
import type { Point } from '../../table/layout.js';
import type { Snapshot } from './snapshot.js';

export interface Flight {
  /** The duration. With 0, the card moves without animation. */
  readonly ms: number;
  /** Set during a deal: this card's delay, and the duration of the whole deal. */
  readonly dealt?: { readonly delay: number; readonly allMs: number };
  /** The starting point. The default is the card's visible position. */
  readonly from?: Point;
}

export type FlightOf = (pile: Pile, index: number) => Flight;

export const AT_ONCE: Flight = { ms: 0 };

/** These are multiples of a move's duration: the delay between two dealt cards, and the flight time of each. */
const DEAL_STAGGER = 0.09;
const DEAL_FLIGHT = 1.4;
/** Each row of the deal starts this many card delays after the previous row. */
const ROW_STAGGER = 4;

export function flightsIn({ moveMs, isDeal, layout, table }: Snapshot): FlightOf {
  if (!isDeal) return () => ({ ms: moveMs });
  const dealtTo = table.piles.filter(({ kind }) => kind === 'column' || kind === 'place');
  const delayOf = (pile: Pile, index: number) =>
    (index * ROW_STAGGER + dealtTo.indexOf(pile)) * DEAL_STAGGER * moveMs;
  const ms = moveMs * DEAL_FLIGHT;
  const allMs = ms + Math.max(...dealtTo.map((pile) => delayOf(pile, pile.cards.length - 1)));
  return (pile, index) =>
    dealtTo.includes(pile)
      ? { ms, dealt: { delay: delayOf(pile, index), allMs }, from: layout.dealFrom }
      : AT_ONCE;
}

export interface Timing {
  readonly duration: number;
  readonly delay: number;
  readonly easing: string;
}

/**
 * Returns keyframes for one card's flight that span the whole deal. When all animations start and end together,
 * the main thread stays idle. Separate delays and ends would each wake it for a frame.
 */
export const withinDeal = ([start, end]: string[], { delay, duration, easing }: Timing, allMs: number) => ({
  transform: [start, start, end, end],
  offset: [0, delay / allMs, Math.min(1, (delay + duration) / allMs), 1],
  easing,
});

export function progressAt(currentTime: Animation['currentTime'], timing: Timing): number {
  const effect = new KeyframeEffect(null, null, { ...timing, fill: 'both' });
  Object.assign(new Animation(effect, null), { currentTime });
  return effect.getComputedTiming().progress ?? 1;
}
