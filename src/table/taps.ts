import { distance, type Point } from './layout.js';

/** When a pointer was lifted. */
export interface Lift {
  readonly time: number;
  /** The browser's count of consecutive mouse clicks. Undefined for touch. */
  readonly count?: number;
}

export interface Tap extends Lift {
  readonly pile: string;
  readonly point: Point;
  /** Whether this tap played a card by itself. A tap that completes a pair needed an earlier tap. */
  readonly hasPlayedAlone?: boolean;
}

/** Two taps closer together than this count as one tap. Deliberate taps are 300 ms or more apart. */
const DOUBLE_TAP_MS = 270;
/** In a quick game, a player who sees two cards to play in one place taps them as little as 180 ms apart. */
const QUICK_DOUBLE_TAP_MS = 160;
const DRIFT_PX = 24;
const QUICK_DRIFT_PX = 10;

/** Whether a tap is the second half of a double click or double tap. A third click begins a new pair. */
export function isDoubleTap(first: Tap | undefined, { pile, point, time, count = 1 }: Tap): boolean {
  const isSamePlace = !!first && (first.pile === pile || distance(first.point, point) < DRIFT_PX);
  return isSamePlace && (count % 2 === 0 || time - first.time < DOUBLE_TAP_MS);
}

/** Like `isDoubleTap`, for games in which the player taps quickly on cards that lie close together. */
export const isQuickDoubleTap = (first: Tap | undefined, { point, time }: Tap): boolean =>
  !!first &&
  distance(first.point, point) < QUICK_DRIFT_PX &&
  time - first.time < (first.hasPlayedAlone ? QUICK_DOUBLE_TAP_MS : DOUBLE_TAP_MS);

/** Like `isDoubleTap`, for the stock. With a mouse, the browser must also count the click as a repeat. */
export const isDoublePress = (first: Tap | undefined, tap: Tap): boolean =>
  isDoubleTap(first, tap) && (tap.count === undefined || tap.count > 1);
