// A seed and a difficulty must give the same deal in every release, so this player cannot change.
import { KING } from '../../../core/cards.js';
import type { Random } from '../../../core/random.js';
import {
  COLUMN_COUNT,
  countOf,
  DEAL_STEP,
  NO_CARD,
  rankIn,
  sourceOf,
  stepOf,
  targetOf,
  type Step,
} from './codes.js';
import type { Layout } from './layout.js';

/** More than the cards that one column can hold. */
const COLUMN_ROOM = 128;

/** The score for each feature of a move. A random number below `noise` is added. */
const SCORES = { ownSuit: 24, otherSuit: 8, gap: 0, uncovering: 6, noise: 12 };
/** On each turn, the player overlooks one move in this many. */
const OVERLOOKS = 12;

const sumOf = (counts: Uint8Array) => counts.reduce((sum, count) => sum + count, 0);

/** How far a game got. */
export interface Result {
  readonly runsFinished: number;
  readonly cardsHidden: number;
}

/**
 * Moves whole runs, one move at a time, without peeking or undoing, and deals when it sees no move. Each move
 * repairs a break in the ranks, joins two runs of a suit or fills an empty column, so every game ends.
 */
export class CasualPlayer {
  readonly #layout: Layout;
  readonly #random: Random;
  readonly #cards = new Uint8Array(COLUMN_COUNT * COLUMN_ROOM);
  readonly #heights = new Uint8Array(COLUMN_COUNT);
  readonly #hidden = new Uint8Array(COLUMN_COUNT);
  readonly #tops = new Uint8Array(COLUMN_COUNT);
  readonly #runs = new Uint8Array(COLUMN_COUNT);
  #runsFinished = 0;

  constructor(layout: Layout, random: Random) {
    this.#layout = layout;
    this.#random = random;
  }

  /** Plays one more game, and adds its moves to `line` if that is given. */
  play(line?: Step[]): Result {
    this.#setUp();
    for (const deal of this.#layout.deals) {
      this.#playOn(() => this.#chooseMove(true), line);
      this.#playOn(() => this.#chooseFiller(), line);
      deal.forEach((card, column) => this.#lay(column, card, 1));
      line?.push(DEAL_STEP);
    }
    this.#playOn(() => this.#chooseMove(false), line);
    return { runsFinished: this.#runsFinished, cardsHidden: sumOf(this.#hidden) };
  }

  #setUp(): void {
    this.#runsFinished = 0;
    this.#layout.columns.forEach(({ down, up }, column) => {
      this.#cards.set([...down, ...up], column * COLUMN_ROOM);
      this.#hidden[column] = down.length;
      this.#resize(column, down.length + up.length);
    });
  }

  /** `mayOverlook` is false after the last deal, when the player keeps looking until no move is left. */
  #chooseMove(mayOverlook: boolean): Step | undefined {
    let choice: Step | undefined;
    let bestScore = -1;
    for (let from = 0; from < COLUMN_COUNT; from++) {
      const count = this.#runs[from];
      if (!count) continue;
      const highest = this.#tops[from] + count - 1;
      const left = this.#heights[from] - count;
      const uncovers = left === this.#hidden[from];
      const isInOrder = !uncovers && rankIn(this.#cardAt(from, left - 1)) === rankIn(highest) + 1;
      let seesGap = left > 0;

      for (let to = 0; to < COLUMN_COUNT; to++) {
        const base = this.#tops[to];
        if (base === NO_CARD ? !seesGap : rankIn(base) !== rankIn(highest) + 1) continue;
        if (base === NO_CARD) seesGap = false;
        if (isInOrder && base !== highest + 1) continue;
        if (mayOverlook && !this.#random(OVERLOOKS)) continue;
        const place =
          base === NO_CARD
            ? SCORES.gap
            : rankIn(highest) + (base === highest + 1 ? SCORES.ownSuit : SCORES.otherSuit);
        const score = place + (uncovers ? SCORES.uncovering : 0) + this.#random(SCORES.noise);
        if (score <= bestScore) continue;
        choice = stepOf(from, to, count);
        bestScore = score;
      }
    }
    return choice;
  }

  /** Fills an empty column that blocks the deal, with cards from the tallest column. */
  #chooseFiller(): Step | undefined {
    const heights = this.#heights;
    const gap = heights.indexOf(0);
    if (gap < 0 || sumOf(heights) < COLUMN_COUNT) return undefined;
    const from = heights.indexOf(Math.max(...heights));
    return stepOf(from, gap, Math.min(this.#runs[from], heights[from] - 1));
  }

  #playOn(choose: () => Step | undefined, line: Step[] | undefined): void {
    for (let step = choose(); step !== undefined; step = choose()) {
      const from = sourceOf(step);
      const count = countOf(step);
      this.#lay(targetOf(step), this.#tops[from] + count - 1, count);
      this.#resize(from, this.#heights[from] - count);
      line?.push(step);
    }
  }

  #lay(column: number, highest: number, count: number): void {
    const height = this.#heights[column];
    for (let index = 0; index < count; index++)
      this.#cards[column * COLUMN_ROOM + height + index] = highest - index;
    this.#resize(column, height + count);
    if (this.#runs[column] === KING) {
      this.#runsFinished++;
      this.#resize(column, height + count - KING);
    }
  }

  /** Sets a column's height. If that leaves a face-down card on top, the card is turned up. */
  #resize(column: number, height: number): void {
    if (height && this.#hidden[column] === height) this.#hidden[column]--;
    const top = height ? this.#cardAt(column, height - 1) : NO_CARD;
    const faceUp = height - this.#hidden[column];
    let run = 0;
    while (run < faceUp && this.#cardAt(column, height - 1 - run) === top + run) run++;
    this.#heights[column] = height;
    this.#tops[column] = top;
    this.#runs[column] = run;
  }

  #cardAt(column: number, index: number): number {
    return this.#cards[column * COLUMN_ROOM + index];
  }
}
