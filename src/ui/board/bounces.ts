// Computes the path of a card in the cascade. Lengths are in pixels.
import type { Point } from '../../table/layout.js';

/** The area in which the cards move. */
export interface Area {
  readonly width: number;
  /** The y coordinate that the cards bounce on. */
  readonly floor: number;
  readonly cardWidth: number;
  readonly cardHeight: number;
}

/** The time between two points of a path. */
export const STEP_MS = 20;

/** The number of steps that a card takes to leave the table. A longer distance takes more steps. */
const STEPS = { min: 60, max: 170 };

export const LONGEST_PATH_MS = STEPS.max * STEP_MS;

/** The number of steps that a card takes to fall the whole height. */
const FALL_STEPS = 26;

/** The fraction of its speed that a card keeps after a bounce. */
const ELASTICITY = { min: 0.72, max: 0.88 };

const interpolate = (min: number, max: number, fraction: number) => min + (max - min) * fraction;

/** Returns the path from `start` until the card is out of view at one side. `random` works like `Math.random`. */
export function bouncesFrom(start: Point, area: Area, random: () => number): Point[] {
  const { width, floor, cardWidth, cardHeight } = area;
  const lowest = Math.max(floor - cardHeight, 1);
  const gravity = (2 * lowest) / FALL_STEPS ** 2;

  // The card is much more likely to go to the side with more room.
  const [left, right] = [start.x + cardWidth, width - start.x].map((room) => room ** 2);
  const goesLeft = random() < left / (left + right);
  const across = (goesLeft ? -cardWidth : width) - start.x;
  const pace = Math.min(Math.abs(across) / width, 1) * interpolate(0.55, 1, random());
  const steps = Math.round(interpolate(STEPS.min, STEPS.max, pace));

  // Every card first jumps into the upper part of the area, even if it starts below the floor.
  const peak = Math.min(start.y, lowest * interpolate(-0.1, 0.4, random()));
  const elasticity = interpolate(ELASTICITY.min, ELASTICITY.max, random());
  let speed = -Math.sqrt(2 * gravity * (start.y - peak));
  let { y } = start;

  const path = [start];
  for (let step = 1; step <= steps; step++) {
    y += speed + gravity / 2;
    speed += gravity;
    if (y > lowest && speed > 0) {
      y = lowest;
      speed *= -elasticity;
    }
    path.push({ x: start.x + (across * step) / steps, y });
  }
  return path;
}
