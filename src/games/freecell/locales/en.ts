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
  'say.cells': 'Free cells: {count}.',

  'refusal.not-a-run': 'You can only move a run that goes down in alternating colours.',
  'refusal.too-long': {
    one: 'You can only move {count} card there, not {length}. Free cells: {cells}. Spare empty columns: {columns}.',
    other:
      'You can only move {count} cards there, not {length}. Free cells: {cells}. Spare empty columns: {columns}.',
  },
  'refusal.one-at-a-time': 'Cards go to a cell or a foundation one at a time.',
  'refusal.cell-full': 'A cell holds only one card.',
  'refusal.cell-to-cell': 'That card is already in a free cell.',
  'refusal.stays-home': 'Cards can’t come back from the foundations.',
  'refusal.column-order': 'Build columns down in alternating colours.',
  'refusal.foundation-order': 'Build each foundation up in one suit, starting with the ace.',

  // A hint comes after a sentence that describes the move, so it only gives the reason.
  'hint.foundation': 'That’s one card closer to a win.',
  'hint.make-way': 'This makes way for the {card}.',
  'hint.empty-column': 'This clears a column so you can move longer runs.',
  'hint.free-cell': 'This frees a cell.',
  'hint.build': 'This puts the cards in order.',

  'lesson.ace': 'You win by moving every card to the four foundations. Each starts with an ace: tap the A♠.',
  'lesson.two': 'Foundations build up in one suit, so the 2♠ is next.',
  'lesson.build': 'Columns build down in alternating colours. Tap the black 8♣, or drag it onto the red 9♥.',
  'lesson.cell': 'The K♦ is blocking the 7♦. Move it to a free cell, which can hold any one card.',
  'lesson.freed': 'Now the 7♦ is free, and it fits on the 8♣.',
  'lesson.run':
    'With three free cells, you can move a run of up to four cards. Move the 6♠ and the cards on it onto the 7♦.',
  'lesson.column': 'Any card can fill an empty column. Move the K♦ there to free its cell again.',
  'lesson.dig': 'Dig out the aces early. The Q♠ covers one, and it fits on the K♦.',
  'lesson.home':
    'Play the A♥ to its foundation. Keep cells and columns empty when you can: they let you move longer runs.',

  'share.invite': 'Can you win this deal of FreeCell?',
  'share.result': {
    one: 'I won this deal of FreeCell in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of FreeCell in {time} with {count} moves. Can you beat that?',
  },

  'help.goal':
    'Move every card to the foundations, by suit from ace to king. Cards can’t come back from there.',
  'help.columns': 'Build the columns down in alternating colours. Any card can fill an empty column.',
  'help.cells': 'A free cell holds any one card until you have a place for it.',
  'help.runs':
    'You can move a run of one card more than you have free cells. Each empty column doubles that, unless you’re moving the run into it.',
  'help.scoring': 'There is no score: play for the fewest moves or the best time.',
  'tip.plan':
    'Every card is face up, so plan before you move. With four cells, nearly every deal can be won.',
  'tip.aces': 'Dig out the aces and twos first, especially the deeply buried ones.',
  'tip.cells': 'Before you fill a cell, know how you’ll get that card out again.',
  'tip.columns': 'An empty column is worth more than a cell. Fill it with a high card or a long run.',
  'tip.even': 'Build the foundations evenly: once a card is up there, you can’t build on it in a column.',
  'key.piles': 'Jump to a column or the free cells',
  'key.cell': 'Play to a free cell',
};

export type OwnTexts = Translation<typeof en>;
