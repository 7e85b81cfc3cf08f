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
  'say.cleared': 'Row cleared.',
  'refusal.not-thirteen': 'Pair cards that add up to 13. Kings are removed on their own.',

  // The first three hints come after a sentence that describes the move, so they only give the reason.
  'hint.king': 'A king needs no partner.',
  'hint.pair': 'They add up to 13.',
  'hint.free-card': 'This frees the {card}.',
  'hint.draw-for': 'Draw to reach the {card}.',
  'hint.recycle-for': 'Turn the waste over to reach the {card}.',
  'hint.draw': 'Draw to see what’s in the stock.',

  'lesson.pair': 'Clear the pyramid to win. Remove pairs that add up to 13: tap the 6♣, then the 7♠.',
  'lesson.king': 'A king is worth 13, so it needs no partner. Tap the K♣.',
  'lesson.free':
    'A card is free once nothing covers it. A queen is worth 12 and an ace 1: pair the Q♦ with the A♥.',
  'lesson.stock':
    'You can also use the face-up card on the stock. A jack is worth 11: pair the J♣ with the 2♣.',
  'lesson.draw': 'There are no more pairs. Tap the face-down stock to move the 8♣ to the waste.',
  'lesson.waste': 'You can still use the top card of the waste. Pair the 8♣ with the 5♠.',

  'share.invite': 'Can you win this deal of Pyramid?',
  'share.result': {
    one: 'I won this deal of Pyramid in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of Pyramid in {time} with {count} moves. Can you beat that?',
  },

  'goal.cards': {
    one: 'Remove {count} card from the pyramid.',
    other: 'Remove {count} cards from the pyramid.',
  },
  'goal.rank': 'Remove every {rank} from the pyramid.',
  'help.goal': 'Clear the pyramid by removing pairs of free cards that add up to 13.',
  'help.ranks': 'An ace is worth 1, a jack 11 and a queen 12. A king is worth 13 and needs no partner.',
  'help.stock':
    'You can also use the face-up cards on the stock and the waste. Tap the face-down stock to draw.',
  'help.scoring':
    'Each pair or king scores 5. Cleared rows add 25, 50, 75, 100, 150, 250 and 500, from the bottom up.',
  'tip.kings': 'Remove kings right away: they only get in the way.',
  'tip.pyramid': 'Pair two cards in the pyramid before you use the stock.',
  'tip.even': 'Clear both sides evenly to keep more cards free.',
  'tip.count': 'Each rank has only four partners. Save one for any card near the top of the pyramid.',
  'key.piles': 'Jump to the stock or the waste',
  'key.enter': 'Pick a card of a pair, or remove a king',
  'key.foundation': 'Remove a king',
};

export type OwnTexts = Translation<typeof en>;
