import type { Translation } from '../../../locales/texts.js';

/** Klondike's own texts. See src/locales/en.ts for how placeholders and plural forms work. */
export const en = {
  game: 'Klondike solitaire',
  'game.short': 'Klondike',
  'summary.draw': 'Draw {count}',
  'summary.noScore': 'No score',
  'summary.recycle': 'Redeal penalty',
  'summary.time': 'Timed',

  'refusal.one-at-a-time': 'Only one card at a time goes to a foundation.',
  'refusal.needs-king': 'Only a king can fill an empty column.',
  'refusal.column-order': 'A card goes on the next higher rank of the other colour.',
  'refusal.foundation-order': 'A foundation goes up in order from the ace.',

  // The hints for screen readers. They give the reason for a move that has just been described.
  'hint.reveal': 'This turns up a hidden card.',
  'hint.reveal-biggest': 'This turns up a card in the biggest pile.',
  'hint.foundation': 'This card can go to its foundation.',
  'hint.empty-column': 'This clears a column for a king.',
  'hint.king': 'A king is ready for the gap.',
  'hint.build': 'This brings a card into play, to build on it.',
  'hint.keep': 'Keep this card in a column, to build on it.',
  'hint.free-card': 'This makes way for the {card}.',
  'hint.bring-back': 'Bring this card back, to build on it.',
  'hint.draw-for': 'Draw, to reach the {card}.',
  'hint.recycle-for': 'Turn the waste over, to reach the {card}.',
  'hint.draw': 'Draw, to see what the stock holds.',

  // The hints that are shown on screen. {moved} and {card} are short card names such as 7♠.
  'advice.reveal': 'Move the {moved} to turn up a hidden card.',
  'advice.reveal-biggest': 'Move the {moved} to turn up a card in your biggest column.',
  'advice.foundation': 'Send the {moved} up to build its foundation.',
  'advice.empty-column': 'Move the {moved} to clear a column for a king.',
  'advice.king': 'Move the {moved} into the gap to start a new column.',
  'advice.build': 'Bring the {moved} into play, to build on it.',
  'advice.keep': 'Put the {moved} in a column for now, to build on it.',
  'advice.free-card': 'Move the {moved} to make way for the {card}.',
  'advice.bring-back': 'Bring the {moved} back down, to build on it.',
  'advice.draw-for': 'Draw, to reach the {card}.',
  'advice.recycle-for': 'Turn the waste over, to reach the {card}.',

  'lesson.ace': 'You win by moving every card to the four foundations. Each starts with an ace: tap the A♠.',
  'lesson.two': 'That turned up a hidden card. A foundation goes up in one suit, so the 2♠ is next.',
  'lesson.build': 'Columns go down, red and black in turn. Tap the black 8♣, or drag it onto the red 9♥.',
  'lesson.twins': 'Both red sevens fit on the 8♣. Move the 7♦, because it covers the most hidden cards.',
  'lesson.run': 'A card takes along those that lie on it. Move the 9♥ and its cards onto the 10♠.',
  'lesson.king': 'Only a king may fill an empty column. Move the K♣ there: a red queen is waiting for it.',
  'lesson.queen': 'Now the Q♦ has a place, and moving it turns up another card.',
  'lesson.draw': 'No move is left on the table. Tap the stock to draw a card.',
  'lesson.waste': 'The top card of the waste can be played. The J♠ fits on the Q♦.',
  'lesson.uncover': 'That makes room for the 10♦. Turning up hidden cards is how games are won.',
  'lesson.again': 'Draw again. When the stock runs out, tap its place to turn the waste over.',
  'lesson.home': 'Send aces and twos up at once. Higher cards are often more useful in the columns.',

  draw: 'Cards drawn',
  scoring: 'Scoring',
  'scoring.standard': 'Standard',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Time and moves',
  'scoring.none': 'None',
  'passes.usual': 'As usual',

  'share.invite': 'Can you win this deal of Klondike?',
  'share.result': {
    one: 'I won this deal of Klondike in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of Klondike in {time} with {count} moves. Can you beat that?',
  },

  'help.goal': 'Move every card to the foundations, by suit from ace to king.',
  'help.columns':
    'Build columns downwards in alternating colours. A card moves with those on it. Only a king fills an empty column.',
  'help.stock1': 'Tap the stock to draw a card. The top card of the waste can be played.',
  'help.stock3': 'Tap the stock to draw three cards. Only the top card of the waste can be played.',
  'help.standard':
    'Score 10 for a card to a foundation, and 5 for a card turned up or played from the waste to a column. Taking one back costs 15.',
  'help.vegas': 'A deal costs 52, and each card on the foundations pays 5.',
  'help.recycle1': 'Turning the waste over costs 100.',
  'help.recycle3': 'From the fifth pass, turning the waste over costs 20.',
  'help.time': 'Every ten seconds cost 2, and a quick win earns a bonus.',
  'help.tip1': 'Turn up hidden cards first, starting with the biggest pile.',
  'help.tip2': 'Empty a column only when a king is ready for the gap.',
  'help.tip3': 'Keep middle cards in the columns, to build on them.',
  'help.biggest': 'Keep working on that column: it takes longest to clear.',
  'help.twins': 'Of two cards with one rank and colour, move the one that uncovers a hidden card.',
  'help.rush': 'Aces and twos can go up at once, but do not rush the others.',
  'help.kings': 'Choose the king by the queens that wait: a red king takes a black queen.',
  'help.look': 'Where a pass costs nothing, look through the stock first, to know what is coming.',
  'help.tableFirst': 'Play the table before the stock. A card from the stock turns up no hidden one.',
  'help.explore': 'Explore with Undo: try a move, see what it turns up, and take it back.',
  'help.shift': 'In draw 3, each card you take shifts those after it, so the next pass shows new ones.',
};

export type OwnTexts = Translation<typeof en>;
