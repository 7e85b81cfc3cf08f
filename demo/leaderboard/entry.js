import { gameNamed } from './games.js';
import { Refusal } from './refusal.js';

const LONGEST_NAME = 24;
const LONGEST_ID = 100;

// Control characters, halves of a character, line breaks, and the marks that reverse the text around them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
// Unicode counts some blanks as letters or symbols: the Hangul fillers, the empty Braille cell, the null notehead.
const VISIBLE = /[[\p{L}\p{N}\p{P}\p{S}]--[\p{Default_Ignorable_Code_Point}\u2800\u{1d159}\ufffc]]/v;

function checkName(typed) {
  const name = typeof typed === 'string' ? typed.trim().normalize() : '';
  if (VISIBLE.test(name) && !UNPRINTABLE.test(name) && [...name].length <= LONGEST_NAME) return name;
  throw new Refusal(422, 'bad-name', `a name is one line of 1 to ${LONGEST_NAME} visible characters`);
}

function checkId(record) {
  const id = record?.id;
  if (typeof id === 'string' && id && id.length <= LONGEST_ID) return id;
  throw new Refusal(422, 'bad-record', 'a record is an object with the id that the game gave it');
}

function verifyWin({ verify, KlondikeError }, record, { seed, rules }) {
  try {
    const result = verify(record, { seed, ...rules });
    if (result.status === 'won') return result;
  } catch (error) {
    throw error instanceof KlondikeError ? new Refusal(422, error.code, error.message) : error;
  }
  throw new Refusal(422, 'not-won', 'the moves are legal, but do not win');
}

/** What a reader sent as a win of this deal, replayed. Throws a `Refusal` if it is anything else. */
export function checkEntry(entry, deal) {
  const name = checkName(entry?.name);
  const id = checkId(entry.record);
  const { engine, isShort } = gameNamed(deal.game);
  const { moveCount, score } = verifyWin(engine, entry.record, deal);
  // Taken from a replay, so that respelling the moves does not make them new. In a short game they are no sign of a copy.
  const moves = engine.Game.fromRecord(entry.record).moves.join() + (isShort ? id : '');
  // FreeCell keeps no score.
  return { name, id, moves, moveCount, score: score ?? 0 };
}
