import type { Translation } from '../../../locales/texts.js';
import { sequence } from '../../shared/locales/en.js';

/** The texts of TriPeaks. See src/locales/en.ts for how placeholders and plural forms work. */
export const en = {
  ...sequence,
  game: 'TriPeaks solitaire',
  'game.short': 'TriPeaks',
  'say.cleared': 'Peak cleared.',

  'lesson.up': 'Clear the three peaks to win. Tap the 7♣: it’s one rank higher than the 6♣ on the waste.',
  'lesson.down':
    'One rank lower works too, in any suit. Tap the 6♠. Each card in a streak scores more than the last.',
  'lesson.choice': 'Both fives fit. Take the 5♥: a hidden card turns up once nothing covers it.',
  'lesson.draw': 'Nothing fits on the 5♥. Tap the stock to draw. You only get one pass.',
  'lesson.king': 'Ranks wrap around from ace to king, so the K♣ fits on the A♦.',
  'lesson.ace': 'And the A♥ fits on the K♣. Play as many cards as you can before you draw again.',

  'share.invite': 'Can you win this deal of TriPeaks?',
  'share.result': {
    one: 'I won this deal of TriPeaks in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of TriPeaks in {time} with {count} moves. Can you beat that?',
  },

  'help.goal': 'Clear the three peaks. A card turns up once nothing covers it.',
  'help.play':
    'Tap a card that is one rank higher or lower than the top of the waste, in any suit. Kings and aces go on each other.',
  'help.scoring':
    'The cards of a streak score 100, 300, 500 and so on, until you draw. The three peaks add 500, 1000 and 5000.',
  'tip.peaks': 'Work on all three peaks: more free cards mean longer streaks.',
  'key.piles': 'Jump to the waste',
};

export type OwnTexts = Translation<typeof en>;
