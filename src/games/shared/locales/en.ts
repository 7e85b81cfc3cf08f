import type { Translation } from '../../../locales/texts.js';

/** The texts that Pyramid, TriPeaks and Golf share. Each of these games includes them in its own texts. */
export const quick = {
  'stats.chart': 'Cards cleared in recent games',
  'pile.place': 'row {row}, place {number}',
  'say.free': 'Free cards: {cards}.',
  'say.freed': 'That frees {cards}.',
  'refusal.covered': 'This card is still covered.',
  'key.arrows': 'Go to another free card',
};

/** The texts that TriPeaks and Golf share. In both games, cards go to the waste in rank sequence. */
export const sequence = {
  ...quick,
  'say.played': '{card} to the waste.',
  'say.streak': 'Cards in a row: {count}.',
  'refusal.not-neighbours': 'A card goes on the waste if it is one rank higher or lower.',
  'refusal.stock-empty': 'The stock is empty.',

  // The first three hints come after a sentence that describes the move, so they only give the reason.
  'hint.streak': 'The {card} can go next.',
  'hint.uncover': 'This frees another card.',
  'hint.play': 'That is one card fewer to clear.',
  'hint.draw': 'Draw: no free card fits.',
  'hint.hold': 'Draw. A card fits, but it is worth more later.',

  'help.stock': 'When no card fits, tap the stock to draw. There is only one pass.',
  'tip.streak': 'Look for the longest streak before you play. It may go up and down as often as you like.',
  'tip.twins': 'Of two cards with one rank, take the one that frees more.',
  'tip.count': 'Count the ranks that have gone: a card needs a neighbour to leave on.',
  'key.enter': 'Play to the waste',
};

export type QuickTexts = Translation<typeof quick>;
export type SequenceTexts = Translation<typeof sequence>;
