// When each card flies, and for how long.
import type { Pile } from '../../core/piles.js';
import type { Point } from '../../table/layout.js';
import type { Picture } from './picture.js';

export interface Flight {
  /** 0 puts the card there at once. */
  readonly ms: number;
  /** In a deal: how long this card waits, and how long the whole deal takes. */
  readonly dealt?: { readonly delay: number; readonly allMs: number };
  /** Where it sets out from, if not where it is seen now. */
  readonly from?: Point;
}

export type FlightOf = (pile: Pile, index: number) => Flight;

export const AT_ONCE: Flight = { ms: 0 };

/** As shares of a move's flight: the wait between two cards of a deal, and the flight of one. */
const DEAL_STAGGER = 0.09;
const DEAL_FLIGHT = 1.4;
/** A row of the deal begins so many cards after the one before. */
const ROW_TURNS = 4;

export function flightsIn({ moveMs, isDeal, layout, table }: Picture): FlightOf {
  if (!isDeal) return () => ({ ms: moveMs });
  const dealtTo = table.piles.filter(({ kind }) => kind === 'column' || kind === 'place');
  const delayOf = (pile: Pile, index: number) =>
    (index * ROW_TURNS + dealtTo.indexOf(pile)) * DEAL_STAGGER * moveMs;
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
 * One flight, as keyframes of the whole deal. Animations that begin and end together leave the main thread idle in
 * between, where each delay and each end would wake it for a frame.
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
