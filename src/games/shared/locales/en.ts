import type { Translation } from '../../../locales/texts.js';

/** The texts that Pyramid, TriPeaks and Golf share. Each of these games includes them in its own texts. */
export const quick = {
  'stats.chart': 'Cards cleared in recent games',
  'pile.place': 'row {row}, place {number}',
  'say.free': 'Free cards: {cards}.',
  'say.freed': 'That frees {cards}.',
  'refusal.covered': 'That card is still covered.',
  'key.arrows': 'Go to another free card',
};

/** The texts that TriPeaks and Golf share. In both games, cards go to the waste in rank sequence. */
export const sequence = {
  ...quick,
  'say.played': '{card} to the waste.',
  'say.streak': 'Streak: {count}.',
  'refusal.not-neighbours': 'Play a card that is one rank higher or lower than the waste.',
  'refusal.stock-empty': 'The stock is empty.',

  // The first three hints come after a sentence that describes the move, so they only give the reason.
  'hint.streak': 'You can play the {card} next.',
  'hint.uncover': 'This frees another card.',
  'hint.play': 'That’s one less card to clear.',
  'hint.draw': 'Nothing fits, so draw a card.',
  'hint.hold': 'Draw a card. The one that fits now will be more useful later.',

  'help.stock': 'When nothing fits, tap the stock to draw. You only get one pass.',
  'tip.streak': 'Look for the longest streak before you play. It can go up and down as often as you like.',
  'tip.twins': 'When two cards of the same rank fit, take the one that frees more cards.',
  'tip.count': 'Keep track of the ranks you’ve used: every card needs one rank higher or lower to go on.',
  'key.enter': 'Play to the waste',
};

export type QuickTexts = Translation<typeof quick>;
export type SequenceTexts = Translation<typeof sequence>;
