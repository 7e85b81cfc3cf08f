// A seed keeps its graded deal in every release, so nothing about this player can be retuned.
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

/** How much the player likes each thing about a move. A random part of `whim` is added. */
const LIKING = { ownSuit: 24, otherSuit: 8, gap: 0, uncovering: 6, whim: 12 };
/** The player overlooks one move in so many at each glance. */
const OVERLOOKS = 12;

const sumOf = (counts: Uint8Array) => counts.reduce((sum, count) => sum + count, 0);

/** How far a game got. */
export interface Result {
  readonly runsFinished: number;
  readonly cardsHidden: number;
}

/**
 * Plays whole runs by sight, one move at a time, with no peeking and no undo, and deals when it sees
 * nothing to do. Each move mends a break, joins a suit or uses up an empty column, so a game ends.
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

  /** With no deal left to move on to, the player looks until it has seen every move. */
  #chooseMove(mayOverlook: boolean): Step | undefined {
    let choice: Step | undefined;
    let mostLiked = -1;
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
            ? LIKING.gap
            : rankIn(highest) + (base === highest + 1 ? LIKING.ownSuit : LIKING.otherSuit);
        const liking = place + (uncovers ? LIKING.uncovering : 0) + this.#random(LIKING.whim);
        if (liking <= mostLiked) continue;
        choice = stepOf(from, to, count);
        mostLiked = liking;
      }
    }
    return choice;
  }

  /** A move into an empty column that holds up the deal, from the tallest column. */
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

  /** Also turns up a hidden card that this leaves on top. */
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
