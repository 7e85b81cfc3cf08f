import {
  ANCHORS,
  drawOn,
  FIRST_COLUMN_SLOT,
  has,
  HIDDEN,
  hiddenUnder,
  HOMED,
  IN_REACH,
  LOOSE,
  lowestBit,
  play,
  TABLE_SIZE,
  TALON,
  TO_COLUMN,
  TO_HOME,
  type Table,
  type World,
} from './fair-table.js';
import { bitCount, FIRST_KING, HOME, movedBy, type CardId, type Step } from './steps.js';

// What a step is worth, tuned on seeds from 100,001 and on random deals. A draw is worth 0.
const TURN_UP = 110;
const EACH_HIDDEN_CARD = 16;
const EMPTY_A_COLUMN = -30;
const BRING_BACK = -35;
const SEND_LOW_CARD = 45;
const SEND_HIGH_CARD = 5;
const TAKE_TWINS_PLACE = -11;
/** A talon card that will show again in a later pass is better left there until it is useful. */
const TAKE_WITH_PASSES_TO_SPARE = -38;
const TAKE_IN_DRAW_THREE = 45;
const TAKE_IN_DRAW_ONE = 75;
const EACH_RANK_TAKEN = 3;
const EACH_CARD_STILL_HIDDEN = -1;

/** A step that is worth this much is played without looking at longer chains. */
const GOOD_ENOUGH = 80;
const LONGEST_CHAIN = 7;
const NO_CHAIN = -1000;

function worthOf(table: Table, world: World, step: Step): number {
  const card = movedBy(step);
  const rank = card >> 2;
  let worth = 0;
  if (has(table, HOMED, card)) return BRING_BACK;
  if (has(table, ANCHORS, card)) {
    const hidden = hiddenUnder(world, card);
    worth = hidden ? TURN_UP + hidden * EACH_HIDDEN_CARD : EMPTY_A_COLUMN;
  } else if (has(table, IN_REACH, card)) {
    const whileLimited = world.draw > 1 ? TAKE_IN_DRAW_THREE : TAKE_IN_DRAW_ONE;
    worth = world.limited ? whileLimited : TAKE_WITH_PASSES_TO_SPARE;
    worth += rank * EACH_RANK_TAKEN + table[HIDDEN] * EACH_CARD_STILL_HIDDEN;
  }

  if (step >= HOME) {
    const lowestFoundation = lowestBit(~(table[HOMED] & table[HOMED + 1])) >> 1;
    return worth + (rank < lowestFoundation + 2 ? SEND_LOW_CARD : SEND_HIGH_CARD);
  }
  const twin = card ^ 1;
  // The twin does not need this place if it can wait in the talon. The talon's cards are known only when
  // passes are unlimited.
  const mayWait = !world.limited && world.slotOf[twin] < FIRST_COLUMN_SLOT;
  return mayWait || has(table, LOOSE, twin) || has(table, HOMED, twin) ? worth : worth + TAKE_TWINS_PLACE;
}

/** For an array this short, a loop is faster than `set`. */
function copy(from: Table, to: Table): void {
  for (let word = 0; word < TABLE_SIZE; word++) to[word] = from[word];
}

/**
 * Plays a game to its end without peeking, because a player that knew the hidden cards would overrate risky
 * plans. Each turn it plays the best *chain* of steps. In a chain, each step is made possible by the previous
 * step. A chain ends when a card turns up.
 */
export class Player {
  readonly #world: World;
  /**
   * Table 0 has no legal steps, so that every step counts as new at the start of a chain. Table 1 is the
   * game. The others hold the position after each step of a chain.
   */
  readonly #tables = Array.from({ length: LONGEST_CHAIN + 2 }, () => new Int32Array(TABLE_SIZE));
  readonly #afterBest = new Int32Array(TABLE_SIZE);
  #bestWorth = 0;
  #longest = 0;

  constructor(world: World) {
    this.#world = world;
  }

  /** Begins a game with a plan's steps. An empty plan is a draw. */
  begin(start: Table, plan: readonly Step[]): void {
    const table = this.#tables[1];
    copy(start, table);
    for (const step of plan) play(table, this.#world, step);
    if (!plan.length) drawOn(table, this.#world);
  }

  /** When this is 0, the game is as good as won. Talon cards count only when the passes can run out. */
  cardsToFree(): number {
    const table = this.#tables[1];
    return table[HIDDEN] + (this.#world.limited ? bitCount(table[TALON]) : 0);
  }

  /** False when the game is over. */
  takeTurn(): boolean {
    const table = this.#tables[1];
    if (!this.cardsToFree()) return false;
    this.#bestWorth = NO_CHAIN;
    this.#longest = 1;
    this.#tryChains(1, 0, -1);
    this.#longest = LONGEST_CHAIN;
    if (this.#bestWorth < GOOD_ENOUGH) this.#tryChains(1, 0, -1);

    if (this.#bestWorth <= 0 && this.#world.limited && drawOn(table, this.#world)) return true;
    if (this.#bestWorth === NO_CHAIN) return false;
    copy(this.#afterBest, table);
    return true;
  }

  #tryChains(length: number, worthSoFar: number, lastMoved: CardId): void {
    const world = this.#world;
    const before = this.#tables[length - 1];
    const table = this.#tables[length];
    const after = this.#tables[length + 1];
    for (let word = TO_HOME + 1; word >= TO_COLUMN; word--) {
      for (let kinds = table[word] & ~before[word]; kinds; kinds &= kinds - 1) {
        const card = lowestBit(kinds) * 2 + (word & 1);
        const step = word < TO_HOME ? card : card + HOME;
        const isAnchor = has(table, ANCHORS, card);
        const turnsUp = isAnchor && hiddenUnder(world, card);
        const tradesGaps = isAnchor && !turnsUp && step < HOME && card >= FIRST_KING;
        if (card === lastMoved || tradesGaps) continue;

        const worth = worthSoFar + worthOf(table, world, step);
        const isBest = worth > this.#bestWorth && !has(table, HOMED, card);
        const goesOn = !turnsUp && length < this.#longest;
        if (!isBest && !goesOn) continue;
        copy(table, after);
        play(after, world, step);
        if (isBest) {
          this.#bestWorth = worth;
          copy(after, this.#afterBest);
          // A much longer way to turn up a card is seldom better.
          if (turnsUp) this.#longest = Math.min(this.#longest, length + 1);
        }
        if (goesOn) this.#tryChains(length + 1, worth, card);
      }
    }
  }
}
