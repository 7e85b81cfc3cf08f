// Computes the path of a card in the cascade. Lengths are in pixels.
import type { Point } from '../../table/layout.js';

/** The area in which the cards move. */
export interface Court {
  readonly width: number;
  /** The y coordinate that the cards bounce on. */
  readonly floor: number;
  readonly cardWidth: number;
  readonly cardHeight: number;
}

/** The time between two points of a path. */
export const STEP_MS = 20;

/** The number of steps that a card takes to leave the table. A longer distance takes more steps. */
const STEPS = { fewest: 60, most: 170 };

export const LONGEST_PATH_MS = STEPS.most * STEP_MS;

/** The number of steps that a card takes to fall the whole height. */
const FALL_STEPS = 26;

/** The fraction of its speed that a card keeps after a bounce. */
const SPRING = { least: 0.72, most: 0.88 };

const between = (least: number, most: number, share: number) => least + (most - least) * share;

/** Returns the path from `start` until the card is out of view at one side. `random` works like `Math.random`. */
export function bouncesFrom(start: Point, court: Court, random: () => number): Point[] {
  const { width, floor, cardWidth, cardHeight } = court;
  const lowest = Math.max(floor - cardHeight, 1);
  const gravity = (2 * lowest) / FALL_STEPS ** 2;

  // The card is much more likely to go to the side with more room.
  const [left, right] = [start.x + cardWidth, width - start.x].map((room) => room ** 2);
  const goesLeft = random() < left / (left + right);
  const across = (goesLeft ? -cardWidth : width) - start.x;
  const pace = Math.min(Math.abs(across) / width, 1) * between(0.55, 1, random());
  const steps = Math.round(between(STEPS.fewest, STEPS.most, pace));

  // Every card first jumps into the upper part of the area, even if it starts below the floor.
  const peak = Math.min(start.y, lowest * between(-0.1, 0.4, random()));
  const spring = between(SPRING.least, SPRING.most, random());
  let speed = -Math.sqrt(2 * gravity * (start.y - peak));
  let { y } = start;

  const path = [start];
  for (let step = 1; step <= steps; step++) {
    y += speed + gravity / 2;
    speed += gravity;
    if (y > lowest && speed > 0) {
      y = lowest;
      speed *= -spring;
    }
    path.push({ x: start.x + (across * step) / steps, y });
  }
  return path;
}
