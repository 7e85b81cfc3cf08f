import type { Random } from '../../../core/random.js';
import type { Position } from '../engine/position.js';
import { randomStyle, type Style } from './casual-style.js';
import { CasualTable, NONE } from './casual-table.js';
import { COLUMN_COUNT, type StockRules } from './layout.js';
import { FIRST_KING, type CardId } from './steps.js';

const MAX_IDLE_PASSES = 2;
/** Used in place of a column number, for a move from the waste. */
const WASTE = COLUMN_COUNT;
/** Used in place of the index of a run, when the top card goes to its foundation. */
const TOP_GOES_HOME = -1;

/**
 * Plays one deal many times, each time with a new random style. The player sees only face-up cards, does not
 * remember the stock, never undoes, and gives up after two passes without a move.
 */
export class CasualPlayer {
  readonly #table: CasualTable;
  readonly #draw: number;
  readonly #passes: number;
  readonly #random: Random;
  #style!: Style;
  /**
   * True on the last pass, or after a pass without a move. The player then holds no card back from the
   * foundations.
   */
  #isStuck = false;
  /** False while the columns are known to have no move. This saves scanning them after each draw. */
  #columnsMayMove = true;
  // The best move noticed so far in this turn.
  #score = 0;
  #source = NONE;
  #index = 0;

  constructor(start: Position, { draw, passes }: StockRules, random: Random) {
    this.#table = new CasualTable(start);
    this.#draw = draw;
    this.#passes = passes === 'unlimited' ? Infinity : passes;
    this.#random = random;
  }

  /** Plays a whole game, and says whether it was won. */
  play(): boolean {
    const table = this.#table;
    table.deal();
    this.#style = randomStyle(this.#random);
    let pass = 1;
    let idlePasses = 0;

    while (idlePasses < MAX_IDLE_PASSES) {
      this.#isStuck = idlePasses > 0 || pass === this.#passes;
      idlePasses = this.#playPass() ? 0 : idlePasses + 1;
      if (table.isWon()) return true;
      // With no pass left, the player still looks over the table again.
      if (pass < this.#passes) {
        pass++;
        table.recycle();
      }
    }
    return false;
  }

  /** Goes through the rest of the stock, and returns whether any move other than a draw was made. */
  #playPass(): boolean {
    let hasMoved = false;
    this.#columnsMayMove = true;
    for (;;) {
      if (this.#makeMove()) hasMoved = true;
      else if (this.#table.hasStock()) this.#table.draw(this.#draw);
      else return hasMoved;
    }
  }

  /** Returns false when the player notices no move, or skips the move out of haste. */
  #makeMove(): boolean {
    const table = this.#table;
    this.#score = -1;
    this.#source = NONE;
    if (this.#columnsMayMove) {
      this.#columnsMayMove = false;
      for (let column = 0; column < COLUMN_COUNT; column++) this.#lookAtColumn(column);
    }
    this.#lookAtWaste();

    const source = this.#source;
    const index = this.#index;
    if (source === NONE || this.#random(100) < this.#style.haste) return false;
    this.#columnsMayMove = true;
    if (source === WASTE) {
      if (index === TOP_GOES_HOME) table.sendWasteHome();
      else table.buildWaste(this.#targetFor(table.wasteTop()));
    } else if (index === TOP_GOES_HOME) {
      table.sendTopHome(source);
    } else {
      const isSplit = index > table.hiddenIn(source);
      table.moveRun(source, index, this.#targetFor(table.cardAt(source, index)));
      // Split the run and send the freed card home in one turn. Otherwise the run could move back and forth
      // for ever.
      if (isSplit) table.sendTopHome(source);
    }
    return true;
  }

  #lookAtColumn(column: number): void {
    const table = this.#table;
    const style = this.#style;
    const size = table.sizeOf(column);
    if (!size) return;
    const hidden = table.hiddenIn(column);
    const turnUp = style.turnUp + hidden * style.eachHiddenCard;

    const top = table.topOf(column);
    if (table.isNextForHome(top)) {
      if (hidden && size === hidden + 1)
        this.#consider(Math.max(turnUp, style.sendHome), column, TOP_GOES_HOME);
      else if (this.#wouldSend(top)) this.#consider(style.sendHome, column, TOP_GOES_HOME);
    }
    const deepest = table.cardAt(column, hidden);
    if (table.fits(deepest) && (hidden || deepest < FIRST_KING)) {
      this.#consider(hidden ? turnUp : style.clearColumn, column, hidden);
    }
    if (!style.splitsRuns) return;
    for (let index = hidden + 1; index < size; index++) {
      const beneath = table.cardAt(column, index - 1);
      if (this.#wouldSend(beneath) && table.fits(table.cardAt(column, index)))
        this.#consider(0, column, index);
    }
  }

  #lookAtWaste(): void {
    const card = this.#table.wasteTop();
    if (card === NONE) return;
    if (this.#wouldSend(card)) this.#consider(this.#style.sendWasteHome, WASTE, TOP_GOES_HOME);
    // Nobody builds with an ace.
    if (card >= 4 && this.#table.fits(card)) this.#consider(this.#style.buildWaste, WASTE, 0);
  }

  #wouldSend(card: CardId): boolean {
    const table = this.#table;
    return table.isNextForHome(card) && (this.#isStuck || table.leadOf(card) <= this.#style.longestLead);
  }

  #consider(score: number, source: number, index: number): void {
    if (source !== WASTE) this.#columnsMayMove = true;
    if (this.#random(100) < this.#style.oversight) return;
    score += this.#random(this.#style.noise);
    if (score <= this.#score) return;
    this.#score = score;
    this.#source = source;
    this.#index = index;
  }

  #targetFor(card: CardId): number {
    return this.#table.columnFor(card, this.#random(COLUMN_COUNT));
  }
}
