import type { Translation } from '../../../locales/texts.js';

/** FreeCell's own texts. See src/locales/en.ts for how placeholders and plural forms work. */
export const en = {
  game: 'FreeCell solitaire',
  'game.short': 'FreeCell',
  'summary.cells': { one: '{count} cell', other: '{count} cells' },
  cells: 'Free cells',
  stockSide: 'Free cells',
  stockRow: 'Cells and foundations',

  'pile.cell': 'free cell {number}',
  'say.cell': '{card} to free cell {number}.',
  'say.bared': 'That frees {card}.',
  'say.emptied': 'Column {number} is empty.',
  'say.cells': 'Cells free: {count}.',

  'refusal.not-a-run': 'Cards move together only when they go down in alternating colours.',
  'refusal.too-long': {
    one: 'Only {count} card can move there now, not {length}: one more than the free cells ({cells}), doubled for each spare empty column ({columns}).',
    other:
      'Only {count} cards can move there now, not {length}: one more than the free cells ({cells}), doubled for each spare empty column ({columns}).',
  },
  'refusal.one-at-a-time': 'Only one card at a time goes to a cell or a foundation.',
  'refusal.cell-full': 'A cell holds only one card.',
  'refusal.cell-to-cell': 'This card is in a cell already.',
  'refusal.stays-home': 'A card stays on its foundation.',
  'refusal.column-order': 'A card goes on the next higher rank of the other colour.',
  'refusal.foundation-order': 'A foundation goes up in order from the ace.',

  // A hint comes after a sentence that describes the move, so it only gives the reason.
  'hint.foundation': 'That is one card nearer to the win.',
  'hint.make-way': 'This makes way for the {card}.',
  'hint.empty-column': 'This clears a column, so that longer runs can move.',
  'hint.free-cell': 'This frees a cell.',
  'hint.build': 'This puts the cards in order.',

  'lesson.ace': 'You win by moving every card to the four foundations. Each starts with an ace: tap the A♠.',
  'lesson.two': 'A foundation goes up in one suit, so the 2♠ is next.',
  'lesson.build': 'Columns go down, red and black in turn. Tap the black 8♣, or drag it onto the red 9♥.',
  'lesson.cell': 'The K♦ is in the way of the 7♦. Move it to a free cell, which holds any one card.',
  'lesson.freed': 'Now the 7♦ is free, and it fits on the 8♣.',
  'lesson.run':
    'With three cells free, a run of up to four cards can move. Move the 6♠ and its cards onto the 7♦.',
  'lesson.column': 'Any card may fill an empty column. Move the K♦ there, and its cell is free again.',
  'lesson.dig': 'Dig out the aces early. The Q♠ covers one, and it fits on the K♦.',
  'lesson.home': 'Send the A♥ up. Keep cells and columns free when you can: they let longer runs move.',

  'share.invite': 'Can you win this deal of FreeCell?',
  'share.result': {
    one: 'I won this deal of FreeCell in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of FreeCell in {time} with {count} moves. Can you beat that?',
  },

  'help.goal': 'Move every card to the foundations, by suit from ace to king. A card cannot come back.',
  'help.columns': 'Build columns downwards in alternating colours. Any card may fill an empty column.',
  'help.cells': 'A free cell holds any one card, until you have a place for it.',
  'help.runs':
    'A run moves together if it has at most one card more than there are free cells. Each empty column doubles that, except the one it goes to.',
  'help.scoring': 'There is no score: play for the fewest moves or the best time.',
  'tip.plan':
    'Every card is in view, so plan before you move. With four cells, nearly every deal can be won.',
  'tip.aces': 'Dig out the aces and twos first, above all those that lie deep.',
  'tip.cells': 'Before you fill a cell, know how the card will get out again.',
  'tip.columns': 'An empty column is worth more than a cell. Fill it with a high card or a long run.',
  'tip.even': 'Keep the foundations level: a card that goes up early can no longer carry another.',
  'key.piles': 'Go to a column or the free cells',
  'key.cell': 'Play to a free cell',
};

export type OwnTexts = Translation<typeof en>;
