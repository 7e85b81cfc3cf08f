import type { Translation } from '../../../locales/texts.js';
import { quick } from '../../shared/locales/en.js';

/** Pyramid's own texts. See src/locales/en.ts for how placeholders and plural forms work. */
export const en = {
  ...quick,
  game: 'Pyramid solitaire',
  'game.short': 'Pyramid',

  'pile.removed': 'removed cards',
  'say.remove': 'Remove {cards}.',
  'say.removed': 'Removed {cards}.',
  'say.stock': 'The stock shows {card}.',
  'say.cleared': 'A row is cleared.',
  'refusal.not-thirteen': 'Two cards go together if they add up to 13. Only a king goes alone.',

  // The first three hints come after a sentence that describes the move, so they only give the reason.
  'hint.king': 'A king goes alone.',
  'hint.pair': 'They add up to 13.',
  'hint.free-card': 'This frees the {card}.',
  'hint.draw-for': 'Draw, to reach the {card}.',
  'hint.recycle-for': 'Turn the waste over, to reach the {card}.',
  'hint.draw': 'Draw, to see what the stock holds.',

  'lesson.pair':
    'You win by clearing the pyramid. Cards go in pairs that add up to 13: tap the 6♣, then the 7♠.',
  'lesson.king': 'A king counts 13, so it goes alone. Tap the K♣.',
  'lesson.free':
    'A card is free once nothing overlaps it. A queen counts 12 and an ace 1: pair the Q♦ with the A♥.',
  'lesson.stock': 'The open card of the stock is free too. A jack counts 11: pair the J♣ with the 2♣.',
  'lesson.draw': 'No pair is left. Tap the face-down stock to move the 8♣ to the waste.',
  'lesson.waste': 'The top card of the waste is still free. Pair the 8♣ with the 5♠.',

  'share.invite': 'Can you win this deal of Pyramid?',
  'share.result': {
    one: 'I won this deal of Pyramid in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of Pyramid in {time} with {count} moves. Can you beat that?',
  },

  'help.goal': 'Clear the pyramid by removing pairs of free cards that add up to 13.',
  'help.ranks': 'An ace counts 1, a jack 11 and a queen 12. A king counts 13, and goes alone.',
  'help.stock': 'The open cards of the stock and the waste are free too. Tap the face-down stock to draw.',
  'help.scoring':
    'Each pair or king scores 5. Cleared rows add 25, 50, 75, 100, 150, 250 and 500, from the bottom up.',
  'tip.kings': 'Take kings at once: they are in the way and help no other card.',
  'tip.pyramid': 'Pair two cards of the pyramid before you use the stock.',
  'tip.even': 'Clear both sides evenly, so that more cards are free.',
  'tip.count': 'Each rank has only four partners. Save one for a card that lies high in the pyramid.',
  'key.piles': 'Go to the stock or the waste',
  'key.enter': 'Pick a card of a pair, or remove a king',
  'key.foundation': 'Remove a king',
};

export type OwnTexts = Translation<typeof en>;
