import type { Translation } from '../../../locales/texts.js';

/** Klondike's own texts. See src/locales/en.ts for how placeholders and plural forms work. */
export const en = {
  game: 'Klondike solitaire',
  'game.short': 'Klondike',
  'summary.draw': 'Draw {count}',
  'summary.noScore': 'No score',
  'summary.recycle': 'Redeal penalty',
  'summary.time': 'Timed',

  'refusal.one-at-a-time': 'Cards go to a foundation one at a time.',
  'refusal.needs-king': 'Only a king can fill an empty column.',
  'refusal.column-order': 'Build columns down in alternating colours.',
  'refusal.foundation-order': 'Build each foundation up in one suit, starting with the ace.',

  // The hints for screen readers. They give the reason for a move that has just been described.
  'hint.reveal': 'This turns up a hidden card.',
  'hint.reveal-biggest': 'This turns up a card in the biggest column.',
  'hint.foundation': 'This card can go to its foundation.',
  'hint.empty-column': 'This clears a column for a king.',
  'hint.king': 'A king can fill the empty column.',
  'hint.build': 'This brings a card into play that you can build on.',
  'hint.keep': 'Keep this card in a column so you can build on it.',
  'hint.free-card': 'This makes way for the {card}.',
  'hint.bring-back': 'Bring this card back down so you can build on it.',
  'hint.draw-for': 'Draw to reach the {card}.',
  'hint.recycle-for': 'Turn the waste over to reach the {card}.',
  'hint.draw': 'Draw to see what’s in the stock.',

  // The hints that are shown on screen. {moved} and {card} are short card names such as 7♠.
  'advice.reveal': 'Move the {moved} to turn up a hidden card.',
  'advice.reveal-biggest': 'Move the {moved} to turn up a card in your biggest column.',
  'advice.foundation': 'Move the {moved} to its foundation.',
  'advice.empty-column': 'Move the {moved} to clear a column for a king.',
  'advice.king': 'Move the {moved} to the empty column.',
  'advice.build': 'Bring the {moved} into play so you can build on it.',
  'advice.keep': 'Put the {moved} in a column for now so you can build on it.',
  'advice.free-card': 'Move the {moved} to make way for the {card}.',
  'advice.bring-back': 'Bring the {moved} back down so you can build on it.',
  'advice.draw-for': 'Draw to reach the {card}.',
  'advice.recycle-for': 'Turn the waste over to reach the {card}.',

  'lesson.ace': 'You win by moving every card to the four foundations. Each starts with an ace: tap the A♠.',
  'lesson.two': 'That turned up a hidden card. Foundations build up in one suit, so the 2♠ is next.',
  'lesson.build': 'Columns build down in alternating colours. Tap the black 8♣, or drag it onto the red 9♥.',
  'lesson.twins': 'Both red sevens fit on the 8♣. Move the 7♦, because it covers the most hidden cards.',
  'lesson.run': 'You can move a whole run at once. Move the 9♥ and the cards on it onto the 10♠.',
  'lesson.king': 'Only a king can fill an empty column. Move the K♣ there to make a place for the red queen.',
  'lesson.queen': 'Now the Q♦ has a place, and moving it turns up another card.',
  'lesson.draw': 'There are no more moves on the table. Tap the stock to draw a card.',
  'lesson.waste': 'You can play the top card of the waste. The J♠ fits on the Q♦.',
  'lesson.uncover': 'That makes room for the 10♦. Turning up hidden cards is the key to winning.',
  'lesson.again': 'Draw again. When the stock runs out, tap the empty space to turn the waste over.',
  'lesson.home':
    'Play aces and twos to the foundations right away. Higher cards are often more useful in the columns.',

  draw: 'Cards drawn',
  scoring: 'Scoring',
  'scoring.standard': 'Standard',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Time and moves',
  'scoring.none': 'None',
  'passes.usual': 'Default',
  penalties: 'Penalties',
  'penalties.none': 'None',
  'penalties.time': 'Time',
  'penalties.recycle': 'Redeals',
  'penalties.recycle-time': 'Time and redeals',
  cumulative: 'Carry my balance from deal to deal',

  'share.invite': 'Can you win this deal of Klondike?',
  'share.result': {
    one: 'I won this deal of Klondike in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of Klondike in {time} with {count} moves. Can you beat that?',
  },

  'help.goal': 'Move every card to the foundations, by suit from ace to king.',
  'help.columns':
    'Build the columns down in alternating colours. You can move a whole run at once. Only a king can fill an empty column.',
  'help.stock1': 'Tap the stock to draw a card. You can play the top card of the waste.',
  'help.stock3': 'Tap the stock to draw three cards. You can only play the top card of the waste.',
  'help.standard':
    'You score 10 for each card moved to a foundation, and 5 for each card turned up or played from the waste to a column. Taking a card off a foundation costs 15.',
  'help.vegas': 'Each deal costs $52, and each card on the foundations pays $5.',
  'help.recycle1': 'Turning the waste over costs 100 points.',
  'help.recycle3': 'From the fifth pass on, turning the waste over costs 20 points.',
  'help.time': 'You lose 2 points every ten seconds, and a quick win earns a bonus.',
  'help.tip1': 'Turn up hidden cards first, starting with the biggest column.',
  'help.tip2': 'Only empty a column when you have a king to fill it.',
  'help.tip3': 'Keep middle cards in the columns so you can build on them.',
  'help.biggest': 'That column takes the longest to clear.',
  'help.twins': 'When two cards of the same rank and colour fit, move the one that uncovers a hidden card.',
  'help.rush': 'Aces and twos can go to the foundations right away, but don’t rush the others.',
  'help.kings': 'Check your queens before you choose a king: a red king needs a black queen.',
  'help.look': 'If passes are unlimited and free, go through the stock once to see what’s coming.',
  'help.tableFirst': 'Play from the columns before the stock, because stock cards don’t uncover anything.',
  'help.explore': 'Use Undo to explore: try a move, see what it turns up, and take it back.',
  'help.shift': 'In Draw 3, each card you play shifts the ones after it, so the next pass shows new cards.',
};

export type OwnTexts = Translation<typeof en>;
