// A deal and its rules as one short value for a URL, such as `1-3v3-s42-1kq9z0c`. See docs/formats.md.
import { DECK, type Card } from './cards.js';
import type { Engine } from './engine.js';
import { quote } from './errors.js';
import type { CardGame } from './game.js';
import { fingerprint } from './random.js';

const LONGEST_LINK = 500;
const LINK_PATTERN = /^(1-([\da-z]+)-(?:s(.+)|d([A-Za-z]+)))-([\da-z]+)$/s;
const CARD_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

export function linkTo<Game extends CardGame>(engine: Engine<Game>, { seed, deal, rules }: Game): string {
  const letters = deal.split(' ').map((card) => CARD_LETTERS[DECK.indexOf(card as Card)]);
  const body = `1-${engine.encodeRules(rules)}-${seed ? `s${seed}` : `d${letters.join('')}`}`;
  return `${body}-${fingerprint(body)}`;
}

/** Throws, naming the fault, unless the link is just as it was made. */
export function gameFromLink<Game extends CardGame>(engine: Engine<Game>, link: string): Game {
  if (link.length > LONGEST_LINK) throw new Error(`the link is over ${LONGEST_LINK} characters`);
  if (Number(/^(\d+)-/.exec(link)?.[1]) > 1) throw new Error(`the link ${quote(link)} needs a newer release`);
  const [, body, ruleCode, seed, letters, check] = LINK_PATTERN.exec(link) ?? [];
  const rules = body && check === fingerprint(body) && engine.decodeRules(ruleCode);
  if (!rules) throw new Error(`the link ${quote(link)} is cut short or altered`);
  const deal = letters?.replace(/./g, (letter) => `${DECK[CARD_LETTERS.indexOf(letter)]} `);
  return engine.start({ ...rules, seed, deal });
}
