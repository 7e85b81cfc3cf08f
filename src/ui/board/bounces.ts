// The way of a card in the cascade. Lengths are in pixels.
import type { Point } from '../../table/layout.js';

/** Where cards may go. */
export interface Court {
  readonly width: number;
  /** What they bounce on. */
  readonly floor: number;
  readonly cardWidth: number;
  readonly cardHeight: number;
}

/** The time between two points of a path. */
export const STEP_MS = 20;

/** A card takes this many steps to leave the table, by the nearer side and by the farther. */
const STEPS = { fewest: 60, most: 170 };

export const LONGEST_PATH_MS = STEPS.most * STEP_MS;

/** To fall the whole height of the court. */
const FALL_STEPS = 26;

/** How much of its speed a card keeps at a bounce. */
const SPRING = { least: 0.72, most: 0.88 };

const between = (least: number, most: number, share: number) => least + (most - least) * share;

/** From where a card lies until it is out of sight at one side. `random` gives from 0 up to 1. */
export function bouncesFrom(start: Point, court: Court, random: () => number): Point[] {
  const { width, floor, cardWidth, cardHeight } = court;
  const lowest = Math.max(floor - cardHeight, 1);
  const gravity = (2 * lowest) / FALL_STEPS ** 2;

  // The side with more room is the likelier by far.
  const [left, right] = [start.x + cardWidth, width - start.x].map((room) => room ** 2);
  const goesLeft = random() < left / (left + right);
  const across = (goesLeft ? -cardWidth : width) - start.x;
  const pace = Math.min(Math.abs(across) / width, 1) * between(0.55, 1, random());
  const steps = Math.round(between(STEPS.fewest, STEPS.most, pace));

  // Every card leaps into the upper part of the court, even from under its floor.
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
