import { hashOf } from './database.js';
import { dayKey } from './games.js';
import { Refusal } from './refusal.js';

// Ranked by moves, which the replay counted, and not by time, which is only a claim.
const LEADERS_AND_OWN = `
  SELECT * FROM (
    SELECT name, move_count, score, id_hash, row_number() OVER (ORDER BY move_count, arrival) AS place
    FROM wins WHERE day = :day
  ) WHERE place <= :shown OR id_hash = :idHash ORDER BY place`;

const ADD_WIN = `
  INSERT INTO wins (day, id_hash, moves_hash, name, move_count, score)
  SELECT :day, :idHash, :movesHash, :name, :moveCount, :score
  WHERE (SELECT count(*) FROM wins WHERE day = :day) < :most
  ON CONFLICT DO NOTHING`;

const SAME_ID_OR_MOVES = `
  SELECT id_hash = :idHash AND moves_hash = :movesHash AS is_same_game
  FROM wins WHERE day = :day AND (id_hash = :idHash OR moves_hash = :movesHash)`;

/** The checked wins of each game on each day. */
export class Boards {
  #database;
  #calendar;
  #limits;

  constructor({ database, calendar, limits }) {
    this.#database = database;
    this.#calendar = calendar;
    this.#limits = limits;
  }

  /** The leaders, and the game with `ownId` wherever it stands. No moves or ids, which could be copied. */
  async wins(deal, ownId) {
    const idHash = hashOf(ownId ?? '');
    const shown = this.#limits.winsShown;
    const rows = await this.#database.read(LEADERS_AND_OWN, { day: dayKey(deal), shown, idHash });
    return rows.map((row) => ({
      place: row.place,
      name: row.name,
      moveCount: row.move_count,
      score: row.score,
      isOwn: row.id_hash === idHash,
    }));
  }

  /**
   * Whether the win is new. The same game again is no error, even once the board has closed: its
   * sender may never have got the first reply.
   */
  async enter(deal, { name, id, moves, moveCount, score }) {
    const { day } = deal;
    const game = { day: dayKey(deal), idHash: hashOf(id), movesHash: hashOf(moves) };
    const isOpen = this.#calendar.takesWins(day);
    if (isOpen) {
      const most = this.#limits.winsPerDay;
      const added = await this.#database.write(ADD_WIN, { ...game, name, moveCount, score, most });
      if (added) return true;
    }
    const [earlier] = await this.#database.read(SAME_ID_OR_MOVES, game);
    if (earlier?.is_same_game) return false;
    if (!isOpen) throw new Refusal(410, 'closed', `the board of ${day} has closed`);
    if (earlier) throw new Refusal(409, 'repeated', 'this game is on the board already');
    throw new Refusal(409, 'full', "the day's board is full");
  }
}
