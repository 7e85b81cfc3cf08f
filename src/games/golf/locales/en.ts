import type { Translation } from '../../../locales/texts.js';
import { sequence } from '../../shared/locales/en.js';

/** Golf's own texts. See src/locales/en.ts for how placeholders and plural forms work. */
export const en = {
  ...sequence,
  game: 'Golf solitaire',
  'game.short': 'Golf',
  'summary.wrap': 'Wraparound',
  wrap: 'King and ace are neighbours',
  'wrap.true': 'Yes',
  'wrap.false': 'No',
  'say.cleared': 'The column is cleared.',
  'refusal.no-wrap': 'King and ace are not neighbours in this game.',

  'lesson.up':
    'You win by clearing the columns. Tap the 10♠: it is one rank higher than the 9♣ on the waste.',
  'lesson.down': 'One rank lower fits too, in any suit. Only the last card of a column is free: tap the 9♥.',
  'lesson.choice': 'The 10♣ and the 8♠ both fit. Take the 8♠, because it frees a card that can go next.',
  'lesson.streak': 'Now the 7♥ fits. Play as many cards as you can before you draw.',
  'lesson.draw': 'No card fits on the 7♥. Tap the stock to draw. You go through it only once.',
  'lesson.king':
    'Here king and ace are not neighbours, so a king can leave only on a queen. Play the K♥ now.',

  'share.invite': 'Can you win this deal of Golf?',
  'share.result': {
    one: 'I won this deal of Golf in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of Golf in {time} with {count} moves. Can you beat that?',
  },

  'help.goal': 'Clear the seven columns. Only the last card of each is free.',
  'help.play': 'Tap a free card that is one rank higher or lower than the top of the waste, of any suit.',
  'help.wrap': 'King and ace are neighbours too.',
  'help.scoring':
    'Each card left in the columns counts 1. After a win, each left in the stock counts −1. Lower is better.',
  'tip.ends': 'A king can leave only on a queen, and an ace only on a two. Save queens and twos for them.',
  'tip.even': 'Keep the columns even, so that you have seven cards to choose from.',
};

export type OwnTexts = Translation<typeof en>;
