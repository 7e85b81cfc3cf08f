/** Spider's own texts. They follow the rules of the shared ones, in src/locales/en.ts. */
export const en = {
  game: 'Spider solitaire',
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
  'refusal.stock-empty': 'The stock has no deal left.',
  'refusal.empty-column': 'The stock cannot deal while a column is empty. Put a card in each first.',

  // Each follows the move that it is about.
  'hint.complete': 'This finishes a run.',
  'hint.reveal': 'This turns up a hidden card.',
  'hint.join': 'This joins cards of one suit, so that they move together.',
  'hint.empty-column': 'This clears a column.',
  'hint.make-way': 'This makes way for the {card}.',
  'hint.build': 'This puts the cards in order.',
  'hint.fill': 'This fills the gap, so that the stock can deal.',
  'hint.deal': 'It is time for new cards.',

  //LESSONS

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
