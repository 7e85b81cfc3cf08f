// A deal and its rules as one short value for a URL, such as `1-3v3-s42-1kq9z0c`. See docs/formats.md.
import { DECK, type Card } from './cards.js';
import { quote } from './errors.js';
import { Game } from '../games/klondike/engine/game.js';
import { fingerprint } from './random.js';
import { PENALTIES, SCORINGS, type Draw } from '../games/klondike/engine/rules.js';

const LONGEST_LINK = 500;
const LINK_PATTERN = /^(1-([13])([svtn])(u|\d+)(r?t?)-(?:s(.+)|d([A-Za-z]{52})))-([\da-z]+)$/s;
const CARD_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

export function linkTo({ seed, deal, rules: { draw, scoring, passes, penalties } }: Game): string {
  const rules = [
    draw,
    scoring[0],
    passes === 'unlimited' ? 'u' : passes,
    ...penalties.map((name) => name[0]),
  ];
  const letters = deal.split(' ').map((card) => CARD_LETTERS[DECK.indexOf(card as Card)]);
  const body = `1-${rules.join('')}-${seed ? `s${seed}` : `d${letters.join('')}`}`;
  return `${body}-${fingerprint(body)}`;
}

/** Throws, naming the fault, unless the link is just as it was made. */
export function gameFromLink(link: string): Game {
  if (link.length > LONGEST_LINK) throw new Error(`the link is over ${LONGEST_LINK} characters`);
  if (Number(/^(\d+)-/.exec(link)?.[1]) > 1) throw new Error(`the link ${quote(link)} needs a newer release`);
  const [, body, draw, scoring, passes, penalties, seed, letters, check] = LINK_PATTERN.exec(link) ?? [];
  if (!body || check !== fingerprint(body))
    throw new Error(`the link ${quote(link)} is cut short or altered`);
  return Game.start({
    seed,
    deal: letters?.replace(/./g, (letter) => `${DECK[CARD_LETTERS.indexOf(letter)]} `),
    draw: Number(draw) as Draw,
    scoring: SCORINGS.find((name) => name[0] === scoring),
    passes: passes === 'u' ? 'unlimited' : Number(passes),
    penalties: PENALTIES.filter((name) => penalties.includes(name[0])),
  });
}
