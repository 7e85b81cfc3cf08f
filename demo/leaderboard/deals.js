import { randomBytes } from 'node:crypto';
import { dayKey, gameNamed } from './games.js';
import { Refusal } from './refusal.js';

const ADD_DEAL = 'INSERT INTO deals VALUES (:key, :seed) ON CONFLICT DO NOTHING';

/** Not the date, or tomorrow's deal could be practised today. */
const randomSeed = () => randomBytes(6).toString('hex');

/** Each day's winnable deal of each game, chosen when it is first asked for and then kept for good. */
export class Deals {
  #database;
  #calendar;
  #firstSeed;

  constructor({ database, calendar, firstSeed = randomSeed }) {
    this.#database = database;
    this.#calendar = calendar;
    this.#firstSeed = firstSeed;
  }

  async of(name, day) {
    const { name: game, rules, solver } = gameNamed(name);
    if (!this.#calendar.hasDeal(day)) throw new Refusal(404, 'no-deal', `there is no deal for ${day}`);
    const key = dayKey({ game, day });
    const seed =
      (await this.#storedSeed(key)) ??
      (await this.#keepSeed(key, await solver.findWinnable({ seed: this.#firstSeed(day), ...rules })));
    return { game, day, seed, rules };
  }

  async #storedSeed(key) {
    const rows = await this.#database.read('SELECT seed FROM deals WHERE day = :key', { key });
    return rows[0]?.seed;
  }

  /** Of two searches at once, the first to end names the deal for both. */
  async #keepSeed(key, seed) {
    await this.#database.write(ADD_DEAL, { key, seed });
    return this.#storedSeed(key);
  }
}
