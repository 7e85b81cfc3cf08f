import type { Translation } from '../../../locales/texts.js';

/** Spider's own texts. See src/locales/en.ts for how placeholders and plural forms work. */
export const en = {
  game: 'Spider solitaire',
  'game.short': 'Spider',
  'summary.suits': { one: '{count} suit', other: '{count} suits' },
  suits: 'Suits',
  stockRow: 'Stock and finished runs',
  'stats.chart': 'Runs finished in recent games',

  'pile.run': 'finished run {number}',
  'say.deal': 'Deal a card to each column.',
  'say.row': 'Dealt {cards}.',
  'say.deals': 'Deals left: {count}.',
  'say.bared': 'That frees {card}.',
  'say.emptied': 'Column {number} is empty.',
  'say.finished': 'A run is finished.',
  'say.runs': 'Runs finished, of eight: {count}.',

  'refusal.not-a-run': 'Cards move together only when they go down in one suit.',
  'refusal.column-order': 'A card goes on the next higher rank, of any suit.',
  'refusal.stock-empty': 'The stock is empty.',
  'refusal.empty-column': 'The stock cannot deal while a column is empty. Put a card in each first.',

  // A hint comes after a sentence that describes the move, so it only gives the reason.
  'hint.complete': 'This finishes a run.',
  'hint.reveal': 'This turns up a hidden card.',
  'hint.join': 'This joins cards of one suit, so that they move together.',
  'hint.empty-column': 'This clears a column.',
  'hint.make-way': 'This makes way for the {card}.',
  'hint.build': 'This puts the cards in order.',
  'hint.fill': 'This fills the gap, so that the stock can deal.',
  'hint.deal': 'It is time for new cards.',

  'lesson.build': 'A card goes on the next higher rank, of any suit. Tap the 5♥, or drag it onto the 6♠.',
  'lesson.suit': 'That turned up a hidden card. Building in one suit is best: put the 4♥ on the 5♥.',
  'lesson.uncover': 'Turning up hidden cards is how games are won. Move the Q♠ onto the K♠.',
  'lesson.run': 'Only cards of one suit move together. Move the 5♥ and 4♥ onto the 6♥; the 6♠ stays.',
  'lesson.longer': 'Now three hearts move as one. Put the 6♥ and its cards on the 7♥.',
  'lesson.empty': 'The J♠ is the last card of its column. Move it onto the Q♠ to empty the column.',
  'lesson.fill': 'Any card may fill an empty column. Move the K♥ there, to turn up the card under it.',
  'lesson.deal': 'No useful move is left. Tap the stock to deal a card to each column.',
  'lesson.goal': 'Put the 9♠ on the 10♠. A run of one suit from king to ace leaves the table, and eight win.',

  'share.invite': 'Can you win this deal of Spider?',
  'share.result': {
    one: 'I won this deal of Spider in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of Spider in {time} with {count} moves. Can you beat that?',
  },

  'help.goal': 'Build a run from king down to ace in one suit, and it leaves the table. Eight runs win.',
  'help.columns': 'A card goes on the next higher rank, of any suit. Any card may fill an empty column.',
  'help.runs': 'Cards that go down in one suit move together. Those that cannot move are dimmed.',
  'help.stock': 'Tap the stock to deal a card to each column. No column may be empty then.',
  'help.scoring': 'You start with 500. Each move costs 1, and each finished run earns 100.',
  'tip.reveal': 'Turn up hidden cards early, above all in the shortest columns.',
  'tip.column': 'An empty column is your best tool. Sort cards through it before you fill it for good.',
  'tip.suit': 'Build in one suit where you can, and keep the mixed cards to a few columns.',
  'tip.high': 'Build on high cards first. Nothing goes on an ace.',
  'tip.deal': 'Tidy up before you deal: the new cards will cover every column.',
  'key.piles': 'Go to a column',
  'key.draw': 'Deal',
};

export type OwnTexts = Translation<typeof en>;
