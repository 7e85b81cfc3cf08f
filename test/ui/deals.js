// Deals made for the tests, each small enough to reason about.
import { Game } from '../../src/entries/klondike/index.js';

const DECK = [...'CDHS'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit));

/** Each column ends with the cards given for it, and the stock begins with its own. The rest fill in. */
export function dealWith(columns, stock = '') {
  const given = [...columns, stock].map((cards) => cards.split(' ').filter(Boolean));
  const spare = DECK.filter((card) => !given.flat().includes(card)).reverse();
  const dealt = given.slice(0, 7).map((top, index) => [...spare.splice(0, index + 1 - top.length), ...top]);
  return [...dealt.flat(), ...given[7], ...spare].join(' ');
}

/**
 * Shows 8S 9H 9D AS TC 5C KH. The eight has two places and leaves a gap for the king, the five has
 * none, and the ace hides another ace.
 */
export const OPEN = dealWith(
  ['8S', 'JD 9H', 'QD 9D', '6S AD AS', '3H TC', 'JC 5C', '6D KH'],
  '7H 2S QS 4D AC 2D',
);

/** No card of the columns can move until the stock has been played. With one pass, drawing it all loses. */
export const EASY = dealWith(
  ['KH', 'KD QD', '9C 8C 7C', 'KC QC JC TC', 'JD TD 9D 8D 7D', 'QH JH TH 9H 8H 7H', 'KS QS JS TS 9S 8S 7S'],
  'AC 2C 3C 4C 5C 6C AD 2D 3D 4D 5D 6D AH 2H 3H 4H 5H 6H AS 6S 5S 4S 3S 2S',
);

/** No card can ever be played. */
export const HOPELESS = dealWith(['KS', 'KC', '9S', '9C', '5S', '8H 8D 4H 4D 5C', 'AC AD AH AS QH QD 2S']);

const times = (count, moves) => Array(count).fill(moves.split(' ')).flat();

export const draws = (count) => times(count, 'd');

/** Once through the stock in draw 1. */
export const WHOLE_STOCK = draws(24);

/** Plays EASY in draw 1 until only the kings are left. The last move turns up the last hidden card. */
export const EASY_TO_KINGS = [
  ...['C', 'D', 'H'].flatMap((suit) => times(6, `d wf${suit}`)),
  ...['d', 'wfS', ...draws(5), ...times(5, 'wfS')],
  ...[...times(3, 't3fC'), ...times(3, 't4fC'), ...times(5, 't5fD'), 't2fD'],
  ...[...times(6, 't6fH'), ...times(6, 't7fS')],
];

export const EASY_WIN = [...EASY_TO_KINGS, 't1fH', 't2fD', 't4fC', 't7fS'];

/** The game of the README's snippet, and a way to win it. */
export const SNIPPET = { draw: 3, scoring: 'vegas', seed: 42 };
export const SNIPPET_WIN =
  `t5t4 t5t3 t2t6 d d wt5 t1t5 d d d d wfS d d wt7 t2t7 r d d d d wt1 t7t1:3 t7t6 t7t5 t7t1 t4t1:2 t7t2
  t6t7:3 t6t7 wt4 wt4 d d d wt7 wfS r d wt6 wt6 wfD d wt5 wt2 wfH t4fH t4fS d wt5 t3t5:2 t3t2 t3fC d d
  wfS wt7 wfH d wt6 t4t6 t4t6 wt4 t6t4:6 t6fD t5fD wfC t4fC t4fH t5fC t5fH t4fC wfD wfD t4fD t7fD wt6
  t5t6:5 t5fH t5fS t6fS t6fH t1fS t6fS t4t1 t4fD t6fD t1t4:2 t1fS t1fD t6fS t6fD t2fS t1t2 t1fD t7t6:4
  t7fS t6t7:5 t6fC t1fS t4fC t4fH t7fC t7fH t4fC t4fH t7fC t7fH t2fC t2fH t7fC t7fH t7fD t2fC`.split(/\s+/);

export const gameAfter = (options, moves) =>
  moves.reduce((game, move) => game.play(move), Game.start(options));

/** A file of test/data. */
export const fetchData = async (name) => (await fetch(`/test/data/${name}.json`)).json();

/** A game in draw 3 that has no moves left. Its 33rd, the 4♣ to column 7, threw the win away. */
export const THROWN = { seed: 6, draw: 3 };
export const THROWN_MOVES =
  `t1fD d d d wfC d d d d wt3 wfD wt3 t5t3 d r d wt5 d d d wt1 d d wt4 t3t4:4 t3fD d r d wfH
  t4fH d wt7 d wfS`.split(/\s+/);
