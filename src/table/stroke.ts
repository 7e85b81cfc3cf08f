// The path of a pressed pointer, and whether it is still a tap.
import { distance, type Point } from './layout.js';

export interface Stroke {
  readonly start: Point;
  readonly startTime: number;
  /** Where the pointer is now. */
  readonly point: Point;
  /** The greatest distance that the pointer has been from `start`. */
  readonly reach: number;
}

const DRAG_THRESHOLD_PX = 8;
/** A finger that slips in a tap goes no further than this, does not come back, and lifts soon. */
const SLIP = { px: 16, backPx: 4, ms: 300 };

export const strokeFrom = (start: Point, startTime: number): Stroke => ({
  start,
  startTime,
  point: start,
  reach: 0,
});

export const strokeTo = (stroke: Stroke, point: Point): Stroke => ({
  ...stroke,
  point,
  reach: Math.max(stroke.reach, distance(stroke.start, point)),
});

export const offsetOf = ({ start, point }: Stroke): Point => ({ x: point.x - start.x, y: point.y - start.y });

export const liftsCard = ({ reach }: Stroke): boolean => reach > DRAG_THRESHOLD_PX;

/** Whether the pointer has gone too far for a tap that slipped. */
export const hasStrayed = ({ reach }: Stroke): boolean => reach > SLIP.px;

/** Whether a stroke that lifted a card, and ended at `time`, was meant as a tap. */
export const isSlip = (stroke: Stroke, time: number): boolean =>
  !hasStrayed(stroke) &&
  stroke.reach - distance(stroke.start, stroke.point) <= SLIP.backPx &&
  time - stroke.startTime < SLIP.ms;
