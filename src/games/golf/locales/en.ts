import type { Translation } from '../../../locales/texts.js';
import { sequence } from '../../shared/locales/en.js';

/** Golf's own texts. See src/locales/en.ts for how placeholders and plural forms work. */
export const en = {
  ...sequence,
  game: 'Golf solitaire',
  'game.short': 'Golf',
  'summary.wrap': 'Wraparound',
  wrap: 'Wrap around from king to ace',
  'wrap.true': 'Yes',
  'wrap.false': 'No',
  'say.cleared': 'Column cleared.',
  'refusal.no-wrap': 'Kings and aces don’t go on each other in this game.',

  'lesson.up': 'Clear the columns to win. Tap the 10♠: it’s one rank higher than the 9♣ on the waste.',
  'lesson.down':
    'One rank lower works too, in any suit. You can only play the last card of a column: tap the 9♥.',
  'lesson.choice': 'The 10♣ and the 8♠ both fit. Take the 8♠, because it frees a card you can play next.',
  'lesson.streak': 'Now the 7♥ fits. Play as many cards as you can before you draw.',
  'lesson.draw': 'Nothing fits on the 7♥. Tap the stock to draw. You only get one pass.',
  'lesson.king': 'Ranks don’t wrap around here, so a king can only go on a queen. Play the K♥ now.',

  'share.invite': 'Can you win this deal of Golf?',
  'share.result': {
    one: 'I won this deal of Golf in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of Golf in {time} with {count} moves. Can you beat that?',
  },

  'help.goal': 'Clear the seven columns. You can only play the last card of each.',
  'help.play': 'Tap a free card that is one rank higher or lower than the top of the waste, in any suit.',
  'help.wrap': 'Kings and aces go on each other too.',
  'help.scoring':
    'You score 1 for each card left in the columns. If you win, you score −1 for each card left in the stock. Lower is better.',
  'tip.ends': 'A king can only go on a queen, and an ace only on a two. Save queens and twos for them.',
  'tip.even': 'Keep the columns even so you always have seven cards to choose from.',
};

export type OwnTexts = Translation<typeof en>;
