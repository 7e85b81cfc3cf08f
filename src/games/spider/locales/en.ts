import type { Translation } from '../../../locales/texts.js';

/** Spider's own texts. See src/locales/en.ts for how placeholders and plural forms work. */
export const en = {
  game: 'Spider solitaire',
  'game.short': 'Spider',
  'summary.suits': { one: '{count} suit', other: '{count} suits' },
  suits: 'Suits',
  stockRow: 'Stock and completed runs',
  'stats.chart': 'Runs completed in recent games',

  'pile.run': 'completed run {number}',
  'say.deal': 'Deal a card to each column.',
  'say.row': 'Dealt {cards}.',
  'say.deals': 'Deals left: {count}.',
  'say.bared': 'That frees {card}.',
  'say.emptied': 'Column {number} is empty.',
  'say.finished': 'Run complete.',
  'say.runs': 'Completed runs: {count} of 8.',

  'refusal.not-a-run': 'You can only move a run that goes down in one suit.',
  'refusal.column-order': 'Build columns down by one rank, in any suit.',
  'refusal.stock-empty': 'The stock is empty.',
  'refusal.empty-column': 'Fill every empty column before you deal.',

  // A hint comes after a sentence that describes the move, so it only gives the reason.
  'hint.complete': 'This completes a run.',
  'hint.reveal': 'This turns up a hidden card.',
  'hint.join': 'This extends a run in one suit.',
  'hint.empty-column': 'This clears a column.',
  'hint.make-way': 'This makes way for the {card}.',
  'hint.build': 'This puts the cards in order.',
  'hint.fill': 'This fills the empty column so you can deal.',
  'hint.deal': 'It’s time for new cards.',

  'lesson.build': 'Columns build down by one rank, in any suit. Tap the 5♥, or drag it onto the 6♠.',
  'lesson.suit': 'That turned up a hidden card. Building in one suit is best: put the 4♥ on the 5♥.',
  'lesson.uncover': 'Turning up hidden cards is the key to winning. Move the Q♠ onto the K♠.',
  'lesson.run':
    'Only cards of the same suit move together. Move the 5♥ and 4♥ onto the 6♥, leaving the 6♠ behind.',
  'lesson.longer': 'Now three hearts move as one. Move the 6♥ and the cards on it onto the 7♥.',
  'lesson.empty': 'The J♠ is the last card of its column. Move it onto the Q♠ to empty the column.',
  'lesson.fill': 'Any card can fill an empty column. Move the K♥ there to turn up the card beneath it.',
  'lesson.deal': 'There are no more useful moves. Tap the stock to deal a card to each column.',
  'lesson.goal':
    'Put the 9♠ on the 10♠. A run from king to ace in one suit leaves the table. Complete eight to win.',

  'share.invite': 'Can you win this deal of Spider?',
  'share.result': {
    one: 'I won this deal of Spider in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of Spider in {time} with {count} moves. Can you beat that?',
  },

  'goal.cards': {
    one: 'Clear {count} card by completing a run.',
    other: 'Clear {count} cards by completing runs.',
  },
  'goal.rank': 'Clear every {rank} by completing runs.',
  'help.goal': 'Build a run from king down to ace in one suit to remove it. Complete eight runs to win.',
  'help.columns': 'Build the columns down by one rank, in any suit. Any card can fill an empty column.',
  'help.runs': 'A run in one suit moves as a unit. Cards that can’t move are dimmed.',
  'help.stock': 'Tap the stock to deal a card to each column. You can’t deal while a column is empty.',
  'help.scoring': 'You start with 500 points. Each move costs 1, and each completed run earns 100.',
  'tip.reveal': 'Turn up hidden cards early, especially in the shortest columns.',
  'tip.column': 'An empty column is your best tool. Use it to sort cards before you fill it for good.',
  'tip.suit': 'Build in one suit where you can, and keep mixed suits to a few columns.',
  'tip.high': 'Build on high cards first, because nothing can go on an ace.',
  'tip.deal': 'Tidy up before you deal: the new cards will cover every column.',
  'key.piles': 'Jump to a column',
  'key.draw': 'Deal',
};

export type OwnTexts = Translation<typeof en>;
