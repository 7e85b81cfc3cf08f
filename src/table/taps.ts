import { distance, type Point } from './layout.js';

/** When a pointer was lifted. */
export interface Lift {
  readonly time: number;
  /** The browser's count of a mouse's clicks in a row. A finger has none. */
  readonly count?: number;
}

export interface Tap extends Lift {
  readonly pile: string;
  readonly point: Point;
}

/** A finger that taps twice faster than this meant one tap. Deliberate taps come at 300 ms or more. */
const DOUBLE_TAP_MS = 270;
const DRIFT_PX = 24;
const QUICK_DRIFT_PX = 10;

/** Whether a tap is the second half of a double click or tap. A third click begins the next one. */
export function isSecondOf(first: Tap | undefined, { pile, point, time, count = 1 }: Tap): boolean {
  const isSamePlace = !!first && (first.pile === pile || distance(first.point, point) < DRIFT_PX);
  return isSamePlace && (count % 2 === 0 || time - first.time < DOUBLE_TAP_MS);
}

/** The same where taps are meant to come fast, on cards that lie close together. */
export const isQuickSecondOf = (first: Tap | undefined, { point, time }: Tap): boolean =>
  !!first && distance(first.point, point) < QUICK_DRIFT_PX && time - first.time < DOUBLE_TAP_MS;

/** The same for the stock, on which a mouse's own count of clicks is the whole truth. */
export const isSecondPress = (first: Tap | undefined, tap: Tap): boolean =>
  isSecondOf(first, tap) && (tap.count === undefined || tap.count > 1);
