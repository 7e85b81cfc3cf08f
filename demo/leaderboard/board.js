import { createHash } from 'node:crypto';
import { Game, KlondikeError, verify } from 'klondike-game/engine';
import { Refusal } from './refusal.js';

const LONGEST_NAME = 24;
const LONGEST_ID = 100;
const MOST_WINS = 10_000;
const SHOWN = 20;

// Control characters, line breaks, and the marks that reverse the text around them.
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

function checkName(typed) {
  const name = typeof typed === 'string' ? typed.trim().normalize() : '';
  if (VISIBLE.test(name) && !UNPRINTABLE.test(name) && [...name].length <= LONGEST_NAME) return name;
  throw new Refusal(422, 'bad-name', `a name is one line of 1 to ${LONGEST_NAME} characters`);
}

function checkId(record) {
  const id = record?.id;
  if (typeof id === 'string' && id && id.length <= LONGEST_ID) return id;
  throw new Refusal(422, 'bad-record', 'a record is an object with the id that the game gave it');
}

/** Taken from a replay, so that respelling the moves does not make them new. */
const fingerprint = (record) =>
  createHash('sha256').update(Game.fromRecord(record).moves.join()).digest('hex');

/** One day's deal, and the wins that have been checked against it. */
export class Board {
  #wins = [];
  #ids = new Set();
  #fingerprints = new Set();

  constructor(day, seed, rules) {
    Object.assign(this, { day, seed, rules });
  }

  /** Enters a win and returns its place, or throws a `Refusal`. */
  enter(typedName, record) {
    const name = checkName(typedName);
    const id = checkId(record);
    const { moveCount, score } = this.#verifyWin(record);
    const moves = fingerprint(record);
    if (this.#ids.has(id) || this.#fingerprints.has(moves)) {
      throw new Refusal(409, 'repeated', 'this game has been entered already');
    }
    if (this.#wins.length >= MOST_WINS) throw new Refusal(409, 'full', "the day's board is full");

    this.#ids.add(id);
    this.#fingerprints.add(moves);
    // Ranked by moves, which the replay counted, and not by time, which is only a claim.
    const ahead = this.#wins.findLastIndex((win) => win.moveCount <= moveCount) + 1;
    this.#wins.splice(ahead, 0, { name, moveCount, score });
    return ahead + 1;
  }

  /** What anyone may see. It holds no moves, which could be copied. */
  toJSON() {
    return { day: this.day, seed: this.seed, rules: this.rules, wins: this.#wins.slice(0, SHOWN) };
  }

  #verifyWin(record) {
    try {
      const result = verify(record, { seed: this.seed, ...this.rules });
      if (result.status === 'won') return result;
    } catch (error) {
      throw error instanceof KlondikeError ? new Refusal(422, error.code, error.message) : error;
    }
    throw new Refusal(422, 'not-won', 'the moves are legal, but do not win');
  }
}
