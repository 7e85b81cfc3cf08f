import { sequence } from '../../../locales/quick/en.js';

/** The texts of TriPeaks. They follow the rules of the shared ones, in src/locales/en.ts. */
export const en = {
  ...sequence,
  game: 'TriPeaks solitaire',
  'say.cleared': 'A peak is cleared.',

  //LESSONS

  'share.invite': 'Can you win this deal of TriPeaks?',
  'share.result': {
    one: 'I won this deal of TriPeaks in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of TriPeaks in {time} with {count} moves. Can you beat that?',
  },

  'help.goal': 'Clear the three peaks. A card turns up when nothing overlaps it.',
  'help.play':
    'Tap a card that is one rank higher or lower than the top of the waste, of any suit. King and ace are neighbours.',
  'help.scoring':
    'The cards of a streak score 100, 300, 500 and so on, until you draw. The three peaks add 500, 1000 and 5000.',
  'tip.peaks': 'Work on all three peaks, as more free cards make longer streaks.',
  'key.piles': 'Go to the waste',
};
