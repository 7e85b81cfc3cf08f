import { randomBytes } from 'node:crypto';
import { findWinnable } from 'klondike-game/solver';
import { Refusal } from './refusal.js';

/** All four are named, because `verify` checks only what it is given. */
const RULES = { draw: 1, scoring: 'standard', passes: 'unlimited', penalties: [] };

/** Not the date, or tomorrow's deal could be practised today. */
const randomSeed = () => randomBytes(6).toString('hex');

/** Each day's winnable deal, chosen when it is first asked for and then kept for good. */
export class Deals {
  #database;
  #calendar;
  #firstSeed;

  constructor({ database, calendar, firstSeed = randomSeed }) {
    this.#database = database;
    this.#calendar = calendar;
    this.#firstSeed = firstSeed;
  }

  async of(day) {
    if (!this.#calendar.hasDeal(day)) throw new Refusal(404, 'no-deal', `there is no deal for ${day}`);
    const seed = (await this.#storedSeed(day)) ?? (await this.#chooseSeed(day));
    return { day, seed, rules: RULES };
  }

  async #storedSeed(day) {
    const { rows } = await this.#database.execute('SELECT seed FROM deals WHERE day = ?', [day]);
    return rows[0]?.seed;
  }

  /** Of two searches at once, the first to end names the deal for both. */
  async #chooseSeed(day) {
    const seed = await findWinnable({ seed: this.#firstSeed(day), ...RULES });
    await this.#database.execute('INSERT INTO deals VALUES (?, ?) ON CONFLICT DO NOTHING', [day, seed]);
    return this.#storedSeed(day);
  }
}
